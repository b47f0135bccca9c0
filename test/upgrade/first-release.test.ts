// The two files beside this one were made by the first release, commit 4b36a21. Its own test bench walked each deal over
// HTTP to the state that its name gives, with a stand-in for Stripe. Its `backUp` then wrote backup.gz, and answers.json.gz
// holds what it answered for each deal at that moment, with the made-up keys and tokens. Neither is ever made again.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { HANDLERS } from "../../lib/features/handlers";
import { load } from "../../lib/features/ops/backup/load";
import { checkBackup, readBackup } from "../../lib/features/ops/backup/read-backup";
import { resetSchema } from "../../lib/features/ops/backup/reset-schema";
import { restoreBackup } from "../../lib/features/ops/backup/restore";
import { openDatabase } from "../../lib/platform/database/database";
import { readSettings } from "../../lib/platform/settings/read-settings";
import { eventsIn } from "../blocks/invitee";
import { startStripe } from "../stand-ins/stripe";
import { DAY, eventually, MINUTE, startBench } from "../support/bench";
import { clientOf } from "../support/client";
import { freshDatabase } from "../support/database";
import { driveDeal } from "../support/deal";

const BACKUP = join(import.meta.dirname, "backup.gz");
const first = JSON.parse(gunzipSync(readFileSync(join(import.meta.dirname, "answers.json.gz"))).toString());

/** The database as the first release left it, with its clock at the moment of the backup. */
async function firstDatabase() {
  const place = await freshDatabase({ empty: true });
  const database = await openDatabase(readSettings({ ...place.env, ...first.env }));
  const client = await database.pool.connect();
  await client.query("begin");
  await resetSchema(client, (await checkBackup(BACKUP)).header.migrations, false);
  await load(client, readBackup(BACKUP));
  await client.query("update bench_state set clock_offset_ms = $1", [first.now - Date.now()]);
  await client.query("commit");
  client.release();
  await database.close();
  return place;
}

const stripe = await startStripe();
const { url: _, ...books } = first.stripe;
Object.assign(stripe.books, books);
const place = await firstDatabase();
const t = await startBench({ ...place.env, ...stripe.env, ...first.env });
afterAll(() => t.stop().finally(stripe.stop).finally(place.drop));

async function dealNamed(name: string, bench = t) {
  const { id, email, token, friends, answers } = first.deals[name];
  const person = await bench.person(answers.step.timezone, email);
  const agent = clientOf(bench.url, "/api/bench", { authorization: `Bearer ${token}` });
  const deal = driveDeal(bench, { person, agent }, id);
  Object.assign(deal.friends, friends);
  return { ...deal, person, money: () => person.get(`/deals/${id}/money`) };
}

/** The present moves, sentences are free to get better, and the person may now answer any reply and send a choice back. */
const MAY_DIFFER = new Set(["now", "why", "line", "say", "can_answer", "request_changes"]);
/** Forecasts and reasons that the first release left out. */
const MAY_BE_FILLED = new Set(["at", "next_at", "reason"]);
const factsOf = (answers: unknown) =>
  JSON.parse(JSON.stringify(answers), (key, value) =>
    MAY_DIFFER.has(key) || (value === null && MAY_BE_FILLED.has(key)) ? undefined : value,
  );

test.each(Object.keys(first.deals))("the %s deal reads as it did", async (name) => {
  const deal = await dealNamed(name);
  const { record, ...answers } = first.deals[name].answers;
  const today = { view: await deal.view(), step: await deal.currentStep(), money: await deal.money() };
  const facts = factsOf(answers);
  // A letter that is under way may still be waiting for its server, so its step can now be stopped.
  if (name === "sending") facts.view.steps[2].can.stop = true;
  expect(today).toMatchObject(facts);
  expect((await deal.receipts()).slice(0, record.length)).toEqual(record);
});

test("an erased deal stays erased, and keeps its record", async () => {
  const { id, record } = first.erased;
  expect((await t.anyone.get(`/receipts/${id}`)).events).toEqual(record);
  expect(await t.bench.query("select erased, want_id from deals where id = $1", [id])).toEqual([
    { erased: true, want_id: null },
  ]);
});

test("a card is allowed by the hash that was on the screen, and a reply to an old letter finds it", async () => {
  const deal = await dealNamed("halfway");
  await deal.allow(...first.deals.halfway.answers.view.cards);
  await deal.untilStatuses(3, ["done", "done", "done", "skipped", "stopped"]);
  await t.mailIn(first.replyFromAna);
  expect((await deal.view()).replies).toMatchObject([{ label: "Ana", text: "Count me in." }]);
  await deal.dismissReplies();
});

test("a response that was approved once goes on listening, and an owed reply is answered", async () => {
  expect(await (await dealNamed("replied")).statuses(4)).toEqual(["done"]);
  const owed = await dealNamed("owed");
  await owed.sendAll();
  await owed.untilMail("Ana");
});

test("cards that were handed over are chosen from, with their fields in order", async () => {
  const deal = await dealNamed("cards");
  const { options } = await deal.step(3);
  expect(options.map(({ card }) => Object.keys(card))).toEqual(options.map(() => ["title", "at"]));
  await deal.tap(3, "answer", { chosen: [options[2].id] });
  expect((await deal.currentStep()).the_person_said.cafe).toBe("Mint");
});

test("a deal hears of a change to its contact and to its account", async () => {
  const deal = await dealNamed("ownMailbox");
  await deal.person.patch(`/contacts/${deal.friends.Ana.id}`, { emails: ["moved@friends.test"] });
  expect(JSON.stringify(await deal.cards())).toContain("moved@friends.test");
  const [account] = (await deal.person.get("/accounts")).accounts;
  await deal.person.must("DELETE", `/accounts/${account.id}`);
  expect((await deal.step(3)).account.state).toBe("needed");
});

test("what is held is paid at the Yes, and what was paid is not paid again", async () => {
  const deal = await dealNamed("funded");
  await deal.fileOutcome();
  await deal.approve(3);
  await deal.finish();
  await eventually(async () => expect((await deal.money()).paid_cents).toBe(5000));
  expect(stripe.books.transfers.map(({ amount }) => amount)).toEqual([1000, 4000]);
});

test("a plan that was filed is signed", async () => {
  const { email, wantId, planHash } = first.unsigned;
  const person = await t.person("UTC", email);
  expect(await person.post(`/wants/${wantId}/allow`, { plan_hash: planHash })).toHaveProperty("deal_id");
});

test("a booking's letters go, its time stays taken, and an attempt with no result is put in doubt", async () => {
  const [booked, sending] = [await dealNamed("booked"), await dealNamed("sending")];
  await t.setClock(first.now + 20 * MINUTE);
  for (const address of [booked.friends.Ana.email, booked.person.email])
    await eventually(() => expect(eventsIn(t.smtp.to(address))).toHaveLength(1));
  expect((await t.anyone.get(first.bensInvitation)).times).toHaveLength(1);
  await sending.untilStatuses(3, ["set_aside"]);
  expect(sending.mailsTo("Ana")).toEqual([]);
});

test("what was allowed for later goes once, with no new approval", async () => {
  const [capped, schedule] = [await dealNamed("capped"), await dealNamed("schedule")];
  for (const day of [1, 2]) {
    await t.setClock(first.now + day * DAY + 30 * MINUTE);
    await eventually(async () => expect((await schedule.statuses(3))[day]).toBe("done"));
  }
  await capped.untilLine(3, "7 sent");
  expect([..."ABCDEFG"].map((name) => capped.mailsTo(name).length)).toEqual([0, 0, 0, 0, 0, 1, 1]);
  expect(schedule.mailsTo("Ana")).toHaveLength(2);
});

test("somebody who opted out gets no follow-up", async () => {
  const deal = await dealNamed("optedOut");
  await t.setClock(first.now + 4 * DAY);
  await deal.sendAll();
  await deal.untilMail("Ben");
  await eventually(async () => expect(await deal.statuses(4)).not.toContain("running"));
  expect(deal.mailsTo("Ana")).toEqual([]);
});

test("everybody can still erase their data", async () => {
  for (const { email } of [...Object.values(first.deals), first.unsigned])
    await (await t.person("UTC", email)).post("/erase", { email });
  const kept = "select (select count(*) from acts) + (select count(*) from step_members) as rows";
  expect(await t.bench.query(kept)).toEqual([{ rows: "0" }]);
});

test("its backup restores into the embedded database", async () => {
  const other = await freshDatabase({ server: null, empty: true });
  const env = { ...other.env, ...first.env };
  await restoreBackup(readSettings(env), HANDLERS, BACKUP, {});
  const restored = await startBench(env);
  onTestFinished(() => restored.stop().finally(other.drop));
  for (const name of Object.keys(first.deals)) {
    const deal = await dealNamed(name, restored);
    const { view, record } = first.deals[name].answers;
    expect((await deal.view()).steps.map(({ id }) => id)).toEqual(view.steps.map(({ id }) => id));
    expect((await deal.receipts()).slice(0, record.length)).toEqual(record);
  }
});
