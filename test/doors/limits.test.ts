import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { sha256 } from "../../lib/core/hash";
import { startBench, type TestAgent } from "../support/bench";
import { filledIn, type Offered, PROPOSAL, selection, signedDeal, type TestDeal } from "../support/deal";

const t = await startBench();
afterAll(t.stop);

const MB = 1024 * 1024;
const letters = (count) => "a".repeat(count);
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const WORK = { verb: "prepares", do_line: "Write the guide" };

/** The most is taken, and one more is refused with a path that leads to it. */
async function expectLimit(most, path, send) {
  const over = await send(most + 1);
  expect([413, 422], over.text).toContain(over.status);
  expect(over.body.next_fix.path).toContain(path);
  const at = await send(most);
  expect(at.status, at.text).toBe(200);
}

describe("a pitch", () => {
  let agent: TestAgent;
  let target_id: string;
  beforeAll(async () => {
    agent = await t.agent();
    ({ target_id } = await (await t.person()).post("/wants", { want: "A long pitch" }));
  });

  test.each([
    ["pitch_title", 120, letters],
    ["pitch_body", 600, letters],
    ["research_links", 3, (count) => many(count, (n) => ({ url: `https://example.test/${n}`, note: "A source" }))],
    ["finalist_questions", 3, (count) => many(count, (n) => ({ id: `q${n}`, title: "Indoors?", format: "yes_no" }))],
  ])("%s: %i", (field, most, make) =>
    expectLimit(most, field, (count) =>
      agent.send("POST", `/targets/${target_id}/proposals/validate`, { ...PROPOSAL, [field]: make(count) }),
    ),
  );
});

describe("a plan", () => {
  const loop = (times) => ({ ...WORK, repeats: { times } });
  test.each([
    ["51 steps", { steps: many(51, () => WORK) }, "form.steps"],
    ["366 days", { span_days: 366 }, "form.span_days"],
    ["1,001 items in a step", { steps: [loop(1001)] }, "form.steps.0.repeats.times"],
    ["5,001 items in a deal", { steps: [...many(5, () => loop(1000)), loop(1)] }, "form.steps"],
  ])("of %s is not ready", async (_, changes, path) => {
    const { agent, draftPath } = await selection(t);
    const form = { overview: "Too much.", odds: 0.5, span_days: 365, steps: [WORK], ...changes };
    const { ready, problems } = await agent.put(draftPath, { kind: "plan", form });
    expect([ready, problems[0]?.path]).toEqual([false, expect.stringContaining(path)]);
  });
});

describe("an act", () => {
  let deal: TestDeal;
  let form: Offered;
  beforeAll(async () => {
    deal = await signedDeal(t, [{ verb: "emails", do_line: "Write to each" }]);
    await deal.pickPeople("Ana");
    form = await deal.form("propose_act");
  });

  const tryOut = (body) => deal.agent.send("POST", `${form.endpoint}?dry_run=1`, body);
  test.each([
    ["subject", 200],
    ["body_text", 10_000],
  ])("%s: %i", (field, most) =>
    expectLimit(most, field, (count) => tryOut(filledIn(form, { [field]: letters(count) }))),
  );

  test("100 in one call", async () => {
    const { agent, form } = await signedDeal(t, [{ ...WORK, repeats: { times: 101 } }]);
    const first = await form("propose_act");
    const acts = (count) => many(count, (n) => filledIn(first, { repeat_item: String(n + 1) }));
    await expectLimit(100, "acts", (count) => agent.send("POST", first.endpoint, { acts: acts(count) }));
  });
});

describe("an outcome", () => {
  let deal: TestDeal;
  let form: Offered;
  beforeAll(async () => {
    deal = await signedDeal(t, [WORK]);
    form = await deal.form("submit_step_outcome");
  });

  const of = (texts) => ({ document: { title: "Long", blocks: texts.map((text) => ({ type: "paragraph", text })) } });
  test.each([
    ["note", 280, (count) => ({ note: letters(count) })],
    ["document", 200, (count) => of(many(count, () => "A block."))],
    ["document", 100_000, (count) => of([letters(50_000), letters(count - 50_000)])],
  ])("%s: %i", (path, most, make) =>
    expectLimit(most, path, (count) =>
      deal.agent.send("POST", `${form.endpoint}?dry_run=1`, filledIn(form, make(count))),
    ),
  );
});

describe("a file", () => {
  let deal: TestDeal;
  beforeAll(async () => {
    deal = await signedDeal(t, [{ ...WORK, proof: "file" }]);
  });

  function deliver(bytes, name = "guide.pdf", headers = { connection: "keep-alive" }) {
    const form = new FormData();
    form.set("file", new File([bytes], name, { type: "application/pdf" }));
    return deal.agent.send("POST", `/deals/${deal.id}/artifacts`, form, headers);
  }

  test.each([
    ["%PDF-1.7\n%%EOF\n", "application/pdf"],
    ["<html><script>alert(1)</script></html>", "text/plain"],
    ["\0\x01\x02\x03\x04", "application/octet-stream"],
  ])("is judged by its bytes: %j", async (bytes, sniffed_type) => {
    expect((await deliver(bytes)).body).toMatchObject({ sniffed_type, sha256: sha256(bytes) });
  });

  test("is only ever a download, for the two sides of its deal", async () => {
    const { receipt_id } = (await deliver("<svg onload='alert(1)'/>", "../Grüße\u202Egnp.svg")).body;
    for (const side of [deal.agent, deal.person]) {
      const { text, headers } = await side.send("GET", `/files/${receipt_id}`);
      expect(text).toBe("<svg onload='alert(1)'/>");
      expect(Object.fromEntries(headers)).toMatchObject({
        "content-type": "text/plain",
        "content-disposition": `attachment; filename="Gr__egnp.svg"; filename*=UTF-8''Gr%C3%BC%C3%9Fegnp.svg`,
        "x-content-type-options": "nosniff",
      });
    }
    for (const stranger of [await t.agent(), await t.person()]) {
      expect((await stranger.send("GET", `/files/${receipt_id}`)).status).toBe(404);
    }
  });

  test("of several megabytes comes back byte for byte", async () => {
    const text = many(400_000, (n) => `${n}\n`).join("");
    const { receipt_id } = (await deliver(text, "numbers.txt")).body;
    expect(sha256((await deal.person.send("GET", `/files/${receipt_id}`)).text)).toBe(sha256(text));
  });

  test("sent twice under one key is stored once", async () => {
    const again = () => deliver("The same bytes.", "same.txt", { "idempotency-key": "upload" });
    expect((await again()).body.receipt_id).toBe((await again()).body.receipt_id);
  });

  test("that is empty, missing or not multipart is refused", async () => {
    const post = (body) => deal.agent.send("POST", `/deals/${deal.id}/artifacts`, body);
    const replies = [
      await deliver(""),
      await post(new URLSearchParams({ file: "text" })),
      await post({ file: "text" }),
    ];
    expect(replies.map(({ status }) => status)).toEqual([422, 422, 400]);
  });

  test("may have 25 MB, and a deal's 100 MB together", async () => {
    expect((await deliver(Buffer.alloc(25 * MB + 1))).body.message).toBe("A file may be at most 25 MB.");
    const { receipt_id } = (await deliver(Buffer.alloc(25 * MB))).body;
    await t.bench.query("update files set size = $2 where id = $1", [receipt_id, 100 * MB - 1000]);
    expect((await deliver(letters(1000))).body).toMatchObject({
      code: "too_large",
      message: expect.stringContaining("100 MB"),
    });
  });
});

describe("what can be added again and again", () => {
  const lettered = async () => {
    const deal = await signedDeal(t, [{ verb: "emails", do_line: "Invite each friend" }]);
    await deal.pickPeople("Ana");
    return deal;
  };
  async function takenOf(tries, send) {
    const statuses = [];
    for (let n = 0; n < tries; n++) statuses.push((await send(n)).status);
    expect(statuses.at(-1)).toBe(413);
    return statuses.indexOf(413);
  }

  test("an agent's messages stop at 100, but it can still answer the person", async () => {
    const deal = await lettered();
    const path = `/deals/${deal.id}/steps/${(await deal.step(3)).id}/messages`;
    expect(await takenOf(101, (n) => deal.agent.send("POST", path, { reply: `Working, ${n}.` }))).toBe(100);
    await deal.tap(3, "messages", { note: "Are you there?" });
    expect(await takenOf(2, () => deal.agent.send("POST", path, { reply: "Yes." }))).toBe(1);
  });

  test("an item's filings stop at 50", async () => {
    const deal = await lettered();
    const { endpoint, template } = await deal.form("propose_act");
    const file = (n) => deal.agent.send("POST", endpoint, { ...template, subject: "Hello", body_text: `Draft ${n}.` });
    expect(await takenOf(51, file)).toBe(50);
  });

  test("an agent's check-ins stop at 1,000, but it can still say that it is parked", async () => {
    const deal = await lettered();
    const pulse = { changed: "Little.", now: "Writing.", next: "More.", progress_percent: 5 };
    const checkIn = () => deal.agent.send("POST", `/deals/${deal.id}/check-ins`, pulse);
    expect(await takenOf(1001, checkIn)).toBe(1000);

    const path = `/deals/${deal.id}/steps/${(await deal.step(3)).id}/worker-status`;
    expect((await deal.agent.send("POST", path, { state: "parked", round: 0 })).status).toBe(200);
  });

  test("an agent's files stop at 5,000, however small", async () => {
    const deal = await lettered();
    const form = new FormData();
    form.set("file", new File(["a"], "a.txt"));
    const deliver = () => deal.agent.send("POST", `/deals/${deal.id}/artifacts`, form);
    await deliver();
    await t.bench.query(
      `insert into files select (jsonb_populate_record(f, jsonb_build_object('id', gen_random_uuid()))).*
       from files f, generate_series(1, 4998) where deal_id = $1`,
      [deal.id],
    );
    expect(await takenOf(2, deliver)).toBe(1);
  });

  test("a person's open wants stop at 500", async () => {
    const person = await t.person();
    expect(await takenOf(501, (n) => person.send("POST", "/wants", { want: `Job ${n}` }))).toBe(500);
  });
});
