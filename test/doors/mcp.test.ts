// biome-ignore-all lint/correctness/noUnresolvedImports: Biome cannot follow the wildcard exports of the older SDK.
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { Client as OldClient } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport as OldTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { startBench } from "../support/bench";
import { filledIn, PROPOSAL, signedDeal } from "../support/deal";

const t = await startBench();
afterAll(t.stop);

const ME = { name: "a test", version: "1" };
const WORK = { verb: "prepares", do_line: "Write the guide" };
const ERAS = {
  "2026-07-28": [
    () => new Client(ME, { versionNegotiation: { mode: { pin: "2026-07-28" } } }),
    StreamableHTTPClientTransport,
  ],
  "2025-11-25": [() => new OldClient(ME), OldTransport],
};

describe.each(Object.keys(ERAS))("a client of %s", (revision) => {
  async function connect(agent) {
    const [makeClient, Transport] = ERAS[revision];
    const client = makeClient();
    const transport = new Transport(new URL("/api/mcp", t.url), { requestInit: { headers: agent.headers } });
    await client.connect(transport);
    onTestFinished(() => client.close());
    expect(transport.protocolVersion).toBe(revision);

    async function call(name, args = {}) {
      const { content, structuredContent, isError } = await client.callTool({ name, arguments: args });
      expect(JSON.parse(content[0].text)).toEqual(structuredContent);
      expect(isError).toBe(!structuredContent.ok);
      return structuredContent;
    }
    return { client, call };
  }

  test("is shown tools that the strictest model API takes", async () => {
    const { tools } = await (await connect(await t.agent())).client.listTools();
    expect(tools.map(({ name }) => name)).toEqual(
      expect.arrayContaining(["get_attention", "propose_act", "get_receipts"]),
    );
    expect(tools.map(({ name }) => name)).not.toContain("rotate_token");
    for (const { name, inputSchema } of tools) {
      expect(name).toMatch(/^\w{1,64}$/);
      expect(Object.keys(inputSchema).sort(), name).toEqual(["properties", "required", "type"]);
      for (const field of Object.keys(inputSchema.properties)) expect(field).toMatch(/^[\w.-]{1,64}$/);
      JSON.stringify(inputSchema, (key, value) => {
        expect(key, name).not.toBe("$ref");
        if (value?.type === "array") expect(value, `${name} ${key}`).toHaveProperty("items");
        return value;
      });
    }
  });

  test("walks a deal from the want to its outcome", async () => {
    const [person, agent] = [await t.person(), await t.agent()];
    const { call } = await connect(agent);
    const { target_id } = await person.post("/wants", { want: "A guide to the town" });
    const { proposal_id } = await call("file_proposal", { target_id, ...PROPOSAL });
    const waiting = call("get_attention", { wait: 20 });
    await person.post(`/wants/${target_id}/pick`, { proposal_id });
    expect((await waiting).attention[0].call.action).toBe("put_proposal_draft");

    // As some models send it: the nested object as a string.
    const form = JSON.stringify({
      overview: "One guide.",
      odds: 0.9,
      span_days: 3,
      steps: [{ ...WORK, proof: "file" }],
    });
    expect(await call("put_proposal_draft", { target_id, kind: "plan", form })).toMatchObject({ ready: true });
    await call("file_plan", { target_id, proposal_id, from_draft: true, accept_rules: true });
    const plan_hash = (await person.get(`/wants/${target_id}`)).plan.hash;
    const { deal_id } = await person.post(`/wants/${target_id}/allow`, { plan_hash });

    const file = Buffer.from("%PDF-1.7\n".padEnd(2_000_000)).toString("base64");
    const { receipt_id } = await call("deliver_file", { deal_id, file, filename: "guide.pdf" });
    const back = await call("get_file", { file_id: receipt_id });
    expect([back.sniffed_type, back.file === file]).toEqual(["application/pdf", true]);

    const { actions } = (await call("get_current_step", { deal_id })).submission;
    const outcome = filledIn(
      actions.find(({ action }) => action === "submit_step_outcome"),
      { file_ids: [receipt_id] },
    );
    expect(await call("submit_step_outcome", { target_id, outcome })).toMatchObject({ ok: true });
    expect((await person.get(`/deals/${deal_id}`)).steps[1].outcome.files).toMatchObject([{ name: "guide.pdf" }]);
  });

  test("shares its refusals, dry runs and keys with REST", async () => {
    const deal = await signedDeal(t, [WORK]);
    const { call } = await connect(deal.agent);
    const form = await deal.form("submit_step_outcome");
    const file = (outcome, more) =>
      call("submit_step_outcome", { target_id: deal.wantId, outcome, idempotency_key: "shared", ...more });

    expect(await file(form.template)).toEqual((await deal.agent.send("POST", form.endpoint, form.template)).body);
    expect(await file(filledIn(form), { dry_run: true })).toMatchObject({ ok: true, dry_run: true });
    expect(await deal.turn()).toBe("agent");
    expect(await file(filledIn(form))).toEqual(await deal.submit(form, {}, { "idempotency-key": "shared" }));
  });

  test("is told which argument is wrong, and that a tool does not exist", async () => {
    const deal = await signedDeal(t, [WORK]);
    const { call, client } = await connect(deal.agent);
    expect((await call("get_current_step")).next_fix.path).toBe("deal_id");
    expect((await call("get_attention", { wait: { seconds: 1 } })).next_fix.path).toBe("wait");
    expect((await call("deliver_file", { deal_id: deal.id, file: "Not base64!" })).next_fix.path).toBe("file");
    await expect(client.callTool({ name: "rotate_token", arguments: {} })).rejects.toMatchObject({ code: -32602 });
  });
});

test("a file whose name holds half a character is taken once under its key", async () => {
  const deal = await signedDeal(t, [WORK]);
  const args = { deal_id: deal.id, file: "aGk=", filename: "a\ud800.txt", idempotency_key: "half" };
  const call = { jsonrpc: "2.0", id: 1, method: "tools/call", params: { name: "deliver_file", arguments: args } };
  const deliver = async () =>
    (await deal.agent.send("POST", "/api/mcp", call, { accept: "application/json, text/event-stream" })).text;
  const first = await deliver();
  expect(first).toContain("receipt_id");
  expect(await deliver()).toBe(first);
});

test("what is not one message from an agent is turned away", async () => {
  const agent = await t.agent();
  const list = { jsonrpc: "2.0", id: 1, method: "tools/list" };
  const post = async (caller, body, more) =>
    (await caller.send("POST", "/api/mcp", body, { accept: "application/json, text/event-stream", ...more })).status;

  expect(await post(agent, list)).toBe(200);
  expect(await post(t.anyone, list)).toBe(401);
  expect(await post(agent, list, { origin: "https://elsewhere.test" })).toBe(403);
  expect(await post(agent, { ...list, params: { padding: "a".repeat(1_100_000) } })).toBe(413);
  for (const body of ["{", "null", "", [list, list]]) {
    expect(await post(agent, body, { "content-type": "application/json" })).toBe(400);
  }
  expect((await agent.send("GET", "/api/mcp")).status).toBe(405);
});
