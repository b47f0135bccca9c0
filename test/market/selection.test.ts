import { afterAll, expect, test } from "vitest";
import { DAY, eventually, HOUR, startBench } from "../support/bench";
import { clientOf } from "../support/client";
import { PROPOSAL, proposal, selection, signedDeal } from "../support/deal";

const t = await startBench();
afterAll(t.stop);

const WORK = [{ verb: "prepares", do_line: "Write the guide" }];
const codeOf = async (sent) => (await sent).body.code;
const statusesOf = async ({ person, wantId }) =>
  (await person.get(`/wants/${wantId}`)).proposals.map(({ status }) => status);

/** Two proposals, of which the first is picked. */
async function contest() {
  const [first, rival] = [await proposal(t), await t.agent()];
  const { proposal_id: rivalId } = await rival.post(`/targets/${first.wantId}/proposals`, PROPOSAL);
  await first.person.post(`/wants/${first.wantId}/pick`, { proposal_id: first.proposalId });
  return { ...first, rival, rivalId };
}

/** Whether a newcomer can find the want, read it and propose. */
async function isOpen(wantId) {
  const agent = await t.agent();
  return [
    (await agent.get("/targets/open")).targets.some(({ target_id }) => target_id === wantId),
    (await agent.send("GET", `/targets/${wantId}/brief`)).body.ok,
    (await agent.send("POST", `/targets/${wantId}/proposals/validate`, PROPOSAL)).body.ok,
  ];
}

test("a pick holds the other proposals, and a withdrawal brings them back", async () => {
  const start = await contest();
  const { person, agent, wantId, rivalId } = start;
  expect(await statusesOf(start)).toEqual(["picked", "held"]);
  expect(await isOpen(wantId)).toEqual([false, false, false]);
  expect(await codeOf(person.send("POST", `/wants/${wantId}/pick`, { proposal_id: rivalId }))).toBe("wrong_state");
  expect(await codeOf(person.send("POST", `/wants/${wantId}/repost`))).toBe("wrong_state");

  await agent.post(`/proposals/${start.proposalId}/withdraw`, { reason: "Too far for me." });
  expect(await statusesOf(start)).toEqual(["withdrawn", "open"]);
  expect((await person.get(`/wants/${wantId}`)).failure).toMatchObject({
    cause: "agent_withdrew",
    reason: "Too far for me.",
  });
  expect(await isOpen(wantId)).toEqual([true, true, true]);
  expect(await codeOf(agent.send("POST", `/targets/${wantId}/proposals`, PROPOSAL))).toBe("already_participated");
  expect(await codeOf(person.send("POST", `/wants/${wantId}/pick`, { proposal_id: start.proposalId }))).toBe(
    "wrong_state",
  );
});

test("Request changes restarts the selection clock, and only the plan that was read is signed, once", async () => {
  const start = await selection(t);
  const { person, agent, wantId } = start;
  const allow = (plan_hash) => person.send("POST", `/wants/${wantId}/allow`, { plan_hash });
  await start.filePlan(WORK);
  const old = (await start.readWant()).plan.hash;
  await t.wait(2 * DAY);
  await person.post(`/wants/${wantId}/request-changes`, { note: "Check it too." });
  expect(await codeOf(allow(old))).toBe("stale_approval");
  await t.wait(23 * HOUR);
  expect((await agent.get("/me/attention")).attention[0].change_request).toBe("Check it too.");

  await start.filePlan([...WORK, { verb: "checks", do_line: "Check the guide" }]);
  expect(await codeOf(allow(old))).toBe("stale_approval");
  const { hash } = (await start.readWant()).plan;
  const taps = await Promise.all([allow(hash), allow(hash), allow(hash)]);
  const { deal_id } = await start.readWant();
  expect(taps.map(({ body }) => body.deal_id)).toEqual([deal_id, deal_id, deal_id]);
  await expect(start.filePlan(WORK)).rejects.toThrow(/wrong_state/);
});

test("a plan that nobody reads reminds, lapses at nobody's fault, and can be reposted", async () => {
  const start = await selection(t);
  await start.filePlan(WORK);
  await t.wait(3 * DAY + HOUR);
  await eventually(() =>
    expect(
      t.smtp
        .to(start.person.email)
        .map(({ text }) => text)
        .join(),
    ).toMatch(/still waits/),
  );
  await t.wait(11 * DAY);
  expect(await start.readWant()).toMatchObject({
    plan: null,
    failure: { cause: "plan_lapsed" },
    can: { repost: true },
  });
  expect(await isOpen(start.wantId)).toEqual([false, false, false]);
  expect((await start.agent.get("/proposals/mine")).proposals).toMatchObject([{ status: "lapsed", deal: null }]);
});

test("an agent that files again does not restart the person's 14 days", async () => {
  const start = await selection(t);
  await start.filePlan(WORK);
  await t.wait(13 * DAY);
  await start.filePlan([{ verb: "prepares", do_line: "Write a shorter guide" }]);
  await t.wait(2 * DAY);
  expect((await start.readWant()).failure).toMatchObject({ cause: "plan_lapsed" });
});

test("a deal with one's own agent stays unscored and nameless once that agent is removed", async () => {
  const person = await t.person();
  const { maker_id, rest_token } = await person.post("/agents", { handle: "Robins assistant" });
  const agent = clientOf(t.url, "/api/bench", { authorization: `Bearer ${rest_token}` });
  const deal = await signedDeal(t, WORK, { person, agent });
  await deal.fileOutcome();
  await deal.approve(2);
  const remove = async () => (await person.send("DELETE", `/agents/${maker_id}`)).status;
  expect([await remove(), await remove(), (await person.get("/agents")).agents]).toEqual([200, 404, []]);
  expect((await agent.send("GET", "/me/attention")).status).toBe(401);

  await deal.finish();
  const lines = (await t.anyone.send("GET", "/receipts.jsonl")).text.split("\n");
  expect(JSON.parse(lines.find((line) => line.includes(deal.id)))).toMatchObject({
    is_scored: false,
    integrity_state: "own_agent",
    agent: null,
  });
});

test.each([
  ["failed", (deal, note) => deal.person.post(`/wants/${deal.wantId}/fail`, { note })],
  ["walked", (deal, reason) => deal.agent.post(`/proposals/${deal.proposalId}/withdraw`, { reason })],
])("the reason that a deal %s is on the red card, and rides the next round's brief", async (cause, end) => {
  const deal = await signedDeal(t, WORK);
  await end(deal, "The wrong town.");
  expect((await deal.view()).deal.resolution).toBe(cause);
  expect((await deal.readWant()).failure).toMatchObject({ cause, reason: "The wrong town.", deal_id: deal.id });
  expect(await isOpen(deal.wantId)).toEqual([false, false, false]);

  await expect(deal.person.post(`/wants/${deal.wantId}/repost`, { note: "a".repeat(281) })).rejects.toThrow(/280/);
  await deal.person.post(`/wants/${deal.wantId}/repost`, { note: "It is Leeds." });
  const { brief } = await deal.agent.get(`/targets/${deal.wantId}/brief`);
  expect(brief.feedback_first).toEqual({ round: 1, cause, reason: "The wrong town.", note: "It is Leeds." });
  expect(brief).toMatchObject({ round: 2, your_bid: null, your_finished_walks: [{ deal_id: deal.id }] });
  expect(await deal.readWant()).toMatchObject({ proposals: [], deal_id: null, failure: null });
  await deal.agent.post(`/targets/${deal.wantId}/proposals`, PROPOSAL);
  expect(await codeOf(deal.agent.send("POST", `/proposals/${deal.proposalId}/withdraw`, { reason: "Again." }))).toBe(
    "deal_not_active",
  );
});

/** Moves the clock of a bench whose worker never wakes anything. */
const passUnwatched = (ms) => t.bench.query("update bench_state set clock_offset_ms = clock_offset_ms + $1", [ms]);

test.skipIf(!t.env.DATABASE_URL)("no answer waits for the worker (needs TEST_POSTGRES_URL)", async () => {
  const [start, deal] = [await contest(), await signedDeal(t, WORK)];
  await t.restart({ BENCH_ROLE: "web" });
  await passUnwatched(DAY + HOUR);
  expect(await isOpen(start.wantId)).toEqual([true, true, true]);
  expect(await statusesOf(start)).toEqual(["failed", "open"]);
  expect((await start.agent.get("/me/attention")).attention).toEqual([]);
  await start.person.post(`/wants/${start.wantId}/pick`, { proposal_id: start.rivalId });

  await passUnwatched(30 * DAY);
  expect((await deal.readWant()).failure.cause).toBe("ended");
  await deal.person.post(`/wants/${deal.wantId}/repost`);
  expect(await isOpen(deal.wantId)).toEqual([true, true, true]);
});
