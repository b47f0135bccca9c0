import { randomUUID } from "node:crypto";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { contacts } from "../../db/schema/contacts";
import { deals, outcomes } from "../../db/schema/deals";
import { idFrom } from "../../lib/core/hash";
import { recorded } from "../../lib/core/walk/advance";
import type { Deal } from "../../lib/core/walk/deal";
import { pickPeople } from "../../lib/core/walk/decisions/fill-slot";
import { turnDownAct } from "../../lib/core/walk/decisions/turn-down-act";
import { newDeal } from "../../lib/core/walk/new-deal";
import { signDeal } from "../../lib/features/deals/sign-deal";
import { catchUp } from "../../lib/features/deals/store/catch-up";
import { changedRows } from "../../lib/features/deals/store/changed-rows";
import { lockDeal, readDeal } from "../../lib/features/deals/store/find-deal";
import { loadDeal } from "../../lib/features/deals/store/load-deal";
import { saveDeal } from "../../lib/features/deals/store/save-deal";
import { snapshots } from "../../lib/features/deals/store/snapshots";
import { DAY, startBench } from "../support/bench";
import { driveDeal } from "../support/deal";
import { anyHappenings, anyPlan, anyWorld, happen, NAMES, worldOf } from "../walk/any-story";
import { daily, emails, onReply, plain } from "../walk/steps";
import { addressOf, type Story, walk } from "../walk/story";

const t = await startBench();
afterAll(t.stop);
const [person, agent] = [await t.person(), await t.agent()];
const rows = NAMES.map((name) => ({
  id: idFrom(name),
  personId: person.id,
  name,
  plainName: name,
  emails: [],
  phones: [],
}));
await t.bench.db.insert(contacts).values(rows);

/** Keeps a story's deal, which has no want, in the database. Its worker is the story's, so it is never due here. */
async function stored(story: Story) {
  const [id, revision, signedAt] = [randomUUID(), randomUUID(), new Date(story.now)];
  const parties = { id, wantId: null, personId: person.id, agentId: agent.id };
  const steps = story.deal.steps.map((step) => ({ ...step, id: randomUUID() }));
  story.deal = { ...story.deal, ...parties, steps };
  story.newId = () => randomUUID();
  await t.bench.db
    .insert(deals)
    .values({ ...parties, signedAt, clockAt: signedAt, turnSince: signedAt, whoseTurn: "outside" });
  const people = NAMES.map((name) => ({
    key: name,
    label: name,
    data: null,
    contactId: idFrom(name),
    emails: [addressOf(name)],
    phones: [],
  }));
  story.taps(pickPeople(story.deal, story.step(2), people));

  const head = { id, proposalId: null, revision, salt: "", lastSeq: 0, lastHash: null, omitsActs: false };
  let before: Deal | null = null;
  const load = async (everyAct = true) => (await loadDeal(t.bench, id, { everyAct }))?.deal;
  async function save(deal = recorded(story.deal)) {
    await t.bench.transact(async (tx) => {
      const filed = deal.steps.flatMap(({ id: stepId, outcome }) =>
        outcome ? [{ id: outcome.receiptId, dealId: id, stepId, note: "", fileIds: [], filedAt: signedAt }] : [],
      );
      if (filed.length > 0) await tx.db.insert(outcomes).values(filed).onConflictDoNothing();
      await saveDeal(tx, { head, before }, deal, { written: [], wakeAt: null });
    });
    before = deal;
    return deal;
  }
  await save();
  return { id, save, load };
}

test("any story, saved change by change, loads as the same deal", { timeout: 120_000 }, () =>
  fc.assert(
    fc.asyncProperty(anyPlan, anyHappenings, anyWorld, async (plan, happenings, world) => {
      const story = walk(plan, { cap: 3 });
      story.world = worldOf(world);
      const { save, load } = await stored(story);
      for (const happening of happenings) {
        happen(story, happening);
        const saved = await save();
        expect(await load()).toEqual(saved);
      }
    }),
    { seed: 13, numRuns: 25 },
  ),
);

test("an earlier snapshot is caught up to the very same deal, or not at all", { timeout: 120_000 }, async () => {
  const outcomes = new Set<boolean>();
  await fc.assert(
    fc.asyncProperty(anyPlan, anyHappenings, anyWorld, async (plan, happenings, world) => {
      const story = walk(plan, { cap: 3 });
      story.world = worldOf(world);
      const { id, save } = await stored(story);
      const earlier = [];
      for (const happening of happenings) {
        const snapshot = await loadDeal(t.bench, id, { everyAct: true });
        earlier.push(snapshot);
        happen(story, happening);
        const saved = await save();
        for (const old of earlier.slice(-3)) {
          const caught = await catchUp(t.bench, old);
          if (caught) expect(caught.deal).toEqual(saved);
          if (!caught || caught.deal.steps.some((step, index) => step !== old.deal.steps[index]))
            outcomes.add(caught !== null);
        }
      }
    }),
    { seed: 14, numRuns: 10 },
  );
  expect(outcomes).toEqual(new Set([true, false]));
});

test("what no story reaches is stored too, and a card keeps the order of its fields", async () => {
  const story = walk([plain("work"), emails()]);
  const { save, load } = await stored(story);
  const card = { key: "card", label: "Z", data: { zebra: "Z", a: 1.5 }, emails: [], phones: ["+1"], contactId: null };
  const step = {
    ...story.step(3),
    outcome: { receiptId: randomUUID(), cards: [card], number: 0.1, approved: true },
    formerCards: [{ ...card, key: "old" }],
    tooBig: { items: 9, fits: 4, days_needed: 5, days_left: 2 },
    endings: [],
  };
  const saved = await save({
    ...recorded(story.deal),
    steps: story.deal.steps.with(2, step),
    parked: { reason: null },
    pulse: { changed: "a", now: "b", next: "c", progress_percent: 33.3, blocker: null, at: "2031-01-06T10:00:00.001Z" },
    pauses: [
      { from: 1, to: 2 },
      { from: 3, to: null },
    ],
    optOuts: { "email ana@friends.test": "asked for no more" },
  });
  const loaded = await load();
  expect(loaded).toEqual(saved);
  expect(Object.keys(loaded?.steps[2]?.outcome?.cards[0]?.data ?? {})).toEqual(["zebra", "a"]);
  expect(JSON.stringify(loaded?.rules)).toBe(JSON.stringify(saved.rules));
});

test("steps are added, moved and removed in one change, and what points at them is not written again", async () => {
  const story = walk([emails({ pace: "all_at_once" }), onReply({ days: 4 }), plain("work"), plain("work")]);
  const { save, load } = await stored(story);
  story.sendAll().reply("Ana");
  const before = await save();
  expect(before.replies).toMatchObject([{ step: 3, takenBy: 4 }]);

  const [signed, who, invite, respond, , kept, finish] = before.steps;
  const added = { ...newDeal({ ...before, steps: [plain("wait")] }, story.now).steps[2], id: randomUUID() };
  const moved = { ...respond, repeats: { ...respond.repeats, of_step: 4 } };
  const after = {
    ...before,
    steps: [signed, who, added, invite, moved, kept, finish].map((step, index) => ({ ...step, number: index + 1 })),
    replies: before.replies.map((reply) => ({ ...reply, step: 4, takenBy: 5 })),
  };
  const touched = changedRows(before, after).filter(({ written, removed }) => written.length + removed.length > 0);
  expect(touched.map(({ table, written, removed }) => [table.save.name, written.length, removed.length])).toEqual([
    ["save_deal_steps", 3, 1],
  ]);
  await save(after);
  expect(await load()).toEqual(after);
});

test("a change leaves a closed step's spent acts unloaded, unless it names one, and a reader gets them all", async () => {
  const story = walk([emails({ pace: "all_at_once" })]);
  const { id, save } = await stored(story);
  const spent = story.fileAll().cards[0].act.id;
  story.taps(turnDownAct(story.deal, spent, "sent_back", "Warmer.")).sendAll();
  await save();
  const actsOf = (found) => found.stored.steps[2].acts.map(({ state }) => state);
  const locked = (where) => t.bench.transact((tx) => lockDeal(tx, where));
  const sent = NAMES.map(() => "done");

  for (const whole of [() => readDeal(t.bench, { dealId: id }), () => locked({ actId: spent })]) {
    snapshots.clear();
    expect(actsOf(await locked({ dealId: id }))).toEqual(sent);
    expect(actsOf(await whole())).toEqual(["sent_back", ...sent]);
  }
});

test("a deal with no want is walked to its end, and its agent hears of it", async () => {
  const parties = { id: randomUUID(), wantId: null, proposalId: null, personId: person.id, agentId: agent.id };
  const terms = { practice: false, spanDays: 5, said: { want: "A guide" }, edges: [], steps: [plain("work")] };
  await t.bench.transact((tx) => signDeal(tx, { ...parties, ...terms }));
  const deal = driveDeal(t, { person, agent }, parties.id);
  await deal.fileOutcome();
  await deal.approve(2);
  await deal.finish();
  expect((await deal.view()).deal).toMatchObject({ want_id: null, resolution: "delivered" });
  const told = "select target_id from feed where deal_id = $1 and type = 'deal_resolved'";
  expect(await t.bench.query(told, [deal.id])).toEqual([{ target_id: null }]);
});

test("a deal that is woken late takes the switch for loops from when it was thrown", async () => {
  const story = walk([daily(3)]).under({ repeatsOn: false });
  const { id } = await stored(story);
  await t.bench.query("update bench_state set rules_since = $1", [new Date(story.now + DAY)]);
  await t.setClock(story.now + 7 * DAY);
  const { deal } = await readDeal(t.bench, { dealId: id });
  expect(deal.pauses).toEqual([{ from: story.now, to: story.now + DAY }]);
});
