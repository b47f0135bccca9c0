import { Ajv2020 } from "ajv/dist/2020.js";
import { afterAll, describe, expect, test } from "vitest";
import { ERAS, said, startMcpServer } from "../stand-ins/mcp-server";
import { eventually, MINUTE, startBench, unique } from "../support/bench";
import { proposal, selection, signedDeal } from "../support/deal";

const t = await startBench({ BENCH_ALLOW_PRIVATE_HOSTS: "1" });
afterAll(t.stop);

const PRICES = { Barn: 900, Cellar: 2400, Loft: 1100 };
const TEXT = { type: "object", properties: { text: { type: "string" } }, required: ["text"] };
const TOOLS = {
  quote: {
    inputSchema: {
      type: "object",
      properties: {
        venue: { type: "string", description: "Its name.", "x-mcp-header": "Venue" },
        guests: { $ref: "#/$defs/count" },
      },
      required: ["venue", "guests"],
      additionalProperties: false,
      $defs: { count: { type: "integer", minimum: 1 } },
    },
    run: ({ venue }) =>
      venue in PRICES
        ? said("Quoted", { structuredContent: { price: PRICES[venue] } })
        : said(`${venue} is closed`, { isError: true }),
  },
  note: { inputSchema: TEXT, run: () => said("Noted") },
  odd: {
    inputSchema: TEXT,
    run: ({ text }) => said(`{"total": 7, "sent": "${text}\\u0000", "log": "${"x".repeat(50_000)}"}`),
  },
  fail: {
    inputSchema: TEXT,
    run: ({ text }) => {
      if (text === "malformed") return { content: 7 };
      if (text === "off its schema")
        return said("Output validation error: Invalid structured content", { isError: true });
      throw Object.assign(new Error("No good"), { code: Number(text) });
    },
  },
  slow: { inputSchema: { type: "object", properties: { text: { pattern: "^(a+)+$" } } }, run: () => said("") },
  broken: { inputSchema: { type: "object", properties: { a: { $ref: "#/$defs/nothing" } } }, run: () => said("") },
};

const calling = (tool, more = {}) => ({ verb: "does", do_line: `Use ${tool}`, tool: `mcp:venues/${tool}`, ...more });

describe.each(ERAS)("a server of %s", async (era) => {
  const mcp = await startMcpServer(TOOLS, era);
  afterAll(mcp.stop);

  async function connected(steps) {
    const [person, fields] = [await t.person(), mcp.fields("venues")];
    const { account } = await person.post("/accounts", fields);
    const deal = await signedDeal(t, steps, { person });
    const untilItem = (wanted) => eventually(async () => expect((await deal.step(2)).items[0]).toMatchObject(wanted));
    return { ...deal, account, token: fields.token, untilItem };
  }

  test("a tool runs over a handed-over list, with a follow-up on those not done and a filter on the result", async () => {
    const deal = await connected([
      {
        verb: "finds",
        do_line: "Find venues",
        proof: "cards",
        fields: ["name"],
        ask: [{ name: "guests", label: "How many guests?", kind: "number" }],
      },
      calling("quote", { repeats: { of_step: 1 } }),
      calling("note", { only_if: { step: 2, outcome: "not_done" } }),
      calling("note", { only_if: { step: 2, field: "price", below: 1000 } }),
    ]);
    await deal.tap(2, "answer", { values: { guests: 40 } });
    const items = ["Barn", "Cellar", "Dock", "Loft"].map((name) => ({ name }));
    await deal.fileOutcome({ document: { title: "Venues", blocks: [{ type: "cards", items }] } });
    await deal.approve(3);

    const form = await deal.form("propose_act");
    const args = { venue: { $from: "item.name" }, guests: { $from: "person.guests" } };
    const fits = new Ajv2020({ strict: false }).compile(form.schema);
    expect(form.template.args).toEqual({ venue: "", guests: null });
    expect(
      [args, { ...args, guests: 0 }, { venue: "Barn" }].map((each) => fits({ ...form.template, args: each })),
    ).toEqual([true, false, false]);
    expect((await deal.agent.send("POST", form.endpoint, form.template)).status).toBe(422);

    const before = mcp.calls.length;
    await deal.writeAll({ args }, deal.account.id);
    expect((await deal.cards())[0].face.args).toEqual({ venue: "Barn", guests: 40 });
    await deal.allowAll();
    await deal.untilStatuses(4, ["done", "done", "set_aside", "done"]);
    expect((await deal.step(4)).items).toMatchObject([
      { output: { price: 900 } },
      {},
      { reason: "The tool refused it: Dock is closed" },
      {},
    ]);
    await deal.skip("Dock");

    await deal.sendAll({ args: { text: { $from: "item.name" } } });
    await deal.untilLine(5, "1 done, 3 not needed");
    await deal.sendAll({ args: { text: { $from: "item.name" } } });
    await deal.untilLine(6, "1 done, 3 not needed");
    expect(mcp.calls.slice(before + 4).map((call) => call.args.text)).toEqual(["Dock", "Barn"]);
    await eventually(() => expect(mcp.sessions.size).toBe(0));
  });

  test("approved once for each reply, a call is resolved for each as it leaves", async () => {
    const eachReply = { cadence: "each_time", on: "reply", days: 3 };
    const deal = await connected([{ verb: "emails", do_line: "Ask each" }, calling("note", { repeats: eachReply })]);
    await deal.pickPeople("Ana", "Ben");
    for (const name of ["Ana", "Ben"]) await deal.submit(await deal.form("propose_act", name));
    await deal.submit(await deal.form("propose_act"), { args: { text: { $from: "item.name" } } });
    await deal.tap(3, "account", { account: "agent_mailbox" });
    await deal.tap(4, "account", { account: deal.account.id });
    await deal.allowAll();

    const before = mcp.calls.length;
    for (const name of ["Ana", "Ben"]) await deal.reply(name);
    await deal.untilStatuses(4, ["done", "done"]);
    expect(
      mcp.calls
        .slice(before)
        .map(({ args }) => args.text)
        .sort(),
    ).toEqual(["Ana", "Ben"]);
  });

  test.each([
    ["stream drops", { drop: "mid-stream" }],
    ["answer is a redirect to a result", { status: 303, headers: { location: "/results/1" } }],
  ])("a call whose %s is unconfirmed, and is never repeated", async (_how, trouble) => {
    const [deal, text] = [await connected([calling("note")]), unique()];
    mcp.next(text, trouble);
    await deal.sendAll({ args: { text } }, deal.account.id);
    await deal.untilItem({ kind: "unconfirmed" });
    await t.wait(60 * MINUTE);
    expect(mcp.seen.filter(({ body }) => body.includes(text))).toHaveLength(1);
  });

  test.each([
    ["-32602", "item"],
    ["-32603", "unconfirmed"],
    ["-32000", "unconfirmed"],
    ["malformed", "unconfirmed"],
    ["off its schema", "unconfirmed"],
  ])("a call whose answer is %s is set aside as %s", async (text, kind) => {
    const deal = await connected([calling("fail")]);
    await deal.sendAll({ args: { text } }, deal.account.id);
    await deal.untilItem({ status: "set_aside", kind });
  });

  test("the brief describes the tools to an invited or picked agent, and only names them to any other", async () => {
    const [person, agent] = [await t.person(), await t.agent()];
    await person.post("/accounts", mcp.fields("venues"));
    const briefOf = async ({ wantId }) => (await agent.get(`/targets/${wantId}/brief`)).brief;
    const described = expect.arrayContaining([expect.objectContaining({ name: "mcp:venues/note" })]);

    const open = await briefOf(await proposal(t, { person, agent }));
    expect([open.tools.includes("mcp:venues/note"), open.connected_tools]).toEqual([true, []]);
    expect((await briefOf(await selection(t, { person, agent }))).connected_tools).toEqual(described);
    const invited = await proposal(t, { person, agent, want: { invite: [agent.id] } });
    expect((await briefOf(invited)).connected_tools).toEqual(described);
  });

  test("a call that hangs is unconfirmed after 10 minutes, and done once its answer comes", async () => {
    const [deal, text] = [await connected([calling("note")]), unique()];
    mcp.next(text, { hang: true });
    await deal.sendAll({ args: { text } }, deal.account.id);
    await eventually(() => expect(mcp.calls.at(-1).args.text).toBe(text));
    await t.wait(11 * MINUTE);
    await deal.untilItem({ kind: "unconfirmed" });
    mcp.release();
    await deal.untilItem({ status: "done", output: { text: "Noted" } });
  });

  test("a long answer keeps its short fields, and loses the token and what cannot be stored", async () => {
    const deal = await connected([calling("odd")]);
    await deal.sendAll({ args: { text: deal.token } }, deal.account.id);
    await deal.untilItem({
      status: "done",
      output: { total: 7, sent: "…\uFFFD", log: expect.stringMatching(/^x{7000,8000}…$/) },
    });
  });

  test("in a batch, a schema that has been slow four times is not run again", async () => {
    const deal = await connected([calling("slow", { repeats: { times: 5 } })]);
    const forms = await deal.forms("propose_act");
    const file = (texts) =>
      deal.agent.send("POST", forms[0].endpoint, {
        acts: texts.map((text, index) => ({ ...forms[index].template, args: { text } })),
      });
    const [endless, wrong] = [`${"a".repeat(80)}!`, "b"];
    expect((await file([wrong])).body.next_fix.path).toBe("acts.0.args.text");
    expect((await file([endless, endless, endless, endless, wrong])).status).toBe(200);
  });

  test("a tool whose schema cannot be had is reported, and never offered as an empty form", async () => {
    const deal = await connected([calling("broken")]);
    expect(deal.account.caveat).toBe("The bench cannot use 1 tool of its 6.");
    expect(JSON.stringify((await deal.currentStep()).submission)).toContain("tool_unavailable");
    expect(await deal.forms("propose_act")).toEqual([]);
  });

  test("a wrong token, name or address is refused, at its field", async () => {
    const person = await t.person();
    const faultOf = async (changes) =>
      (await person.send("POST", "/accounts", { ...mcp.fields("venues"), ...changes })).body.problems[0].path;
    expect(await faultOf({ token: "" })).toBe("token");
    expect(await faultOf({ name: "my venues" })).toBe("name");
    expect(await faultOf({ url: `${t.url}/api/health` })).toBe("url");
  });
});
