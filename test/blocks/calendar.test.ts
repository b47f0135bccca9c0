import { afterAll, expect, test } from "vitest";
import { googleError, startGoogleCalendar } from "../stand-ins/google-calendar";
import { eventually, MINUTE, startBench, unique } from "../support/bench";
import { signedDeal } from "../support/deal";
import { eventsIn } from "./invitee";

const google = await startGoogleCalendar();
const t = await startBench(google.env);
afterAll(async () => {
  google.stop();
  await t.stop();
});

const BOOKS = [{ verb: "books", do_line: "Put it in my calendar" }];
const EVENT = { start: "2041-05-06T12:00:00+02:00", end: "2041-05-06T11:00:00Z", location: "Dock 4, north; gate B" };

async function booked(summary, more = {}) {
  const deal = await signedDeal(t, BOOKS, { timezone: "Europe/Berlin" });
  await deal.sendAll({ ...EVENT, summary, ...more }, await google.connect(deal.person));
  const untilItem = (wanted) => eventually(async () => expect((await deal.step(2)).items[0]).toMatchObject(wanted));
  return { ...deal, untilItem, events: () => google.eventsOf(deal.person.email) };
}

test("with no calendar linked, the event is mailed to the person as an invitation", async () => {
  const deal = await signedDeal(t, BOOKS);
  const description = `Ring twice.\n${"Très long 🐟 ".repeat(30)}.`;
  await deal.sendAll({ ...EVENT, summary: "Plumber", description });
  await deal.untilLine(2, "1 booked");
  const times = { start: "2041-05-06T10:00:00.000Z", end: "2041-05-06T11:00:00.000Z" };
  expect(eventsIn(t.smtp.to(deal.person.email))).toMatchObject([
    { ...EVENT, ...times, method: "REQUEST", summary: "Plumber", description, guests: [deal.person.email] },
  ]);
});

test("an event must end after it starts", async () => {
  const deal = await signedDeal(t, BOOKS);
  const filing = deal.submit(await deal.form("propose_act"), { ...EVENT, end: "2041-05-06T10:00:00Z" });
  await expect(filing).rejects.toThrow(/422.*end: It must be after start/);
});

test("Google gets the event with its description as text, and it is read back", async () => {
  const deal = await booked("Plumber", { description: '<a href="https://elsewhere.test">Map</a> & more' });
  await eventually(async () => expect((await deal.receipts()).map(({ type }) => type)).toContain("act_confirmed"));
  expect(deal.events()).toMatchObject([
    {
      summary: "Plumber",
      location: EVENT.location,
      description: '&lt;a href="https://elsewhere.test"&gt;Map&lt;/a&gt; &amp; more',
      start: { dateTime: "2041-05-06T10:00:00+00:00", timeZone: "Europe/Berlin" },
    },
  ]);
});

test.each([
  ["the same event", {}, { status: "done" }],
  ["a deleted one", { status: "cancelled" }, { status: "set_aside", reason: "The calendar holds it as deleted." }],
  ["another one", { summary: "Dentist" }, { status: "set_aside", reason: expect.stringContaining("other words") }],
])("when Google has our id already, on %s, the read-back decides", async (_what, held, item) => {
  const summary = `Plumber ${unique()}`;
  google.heldAlready[summary] = held;
  const deal = await booked(summary);
  await deal.untilItem(item);
  expect([deal.events().length, await deal.forms("propose_act")]).toEqual([1, []]);
});

test("a rate limit is tried again", async () => {
  google.next("Busy day", googleError(429, "rateLimitExceeded"));
  const deal = await booked("Busy day");
  await eventually(async () => expect((await deal.receipts()).map(({ type }) => type)).toContain("act_deferred"));
  await t.wait(MINUTE);
  await deal.untilItem({ status: "done" });
  expect(deal.events()).toHaveLength(1);
});

test("an insert that hangs is found by the read-back after 10 minutes", async () => {
  google.next("Slow day", { hang: true });
  const deal = await booked("Slow day");
  await eventually(() => expect(deal.events()).toHaveLength(1));
  await t.wait(11 * MINUTE);
  await deal.untilItem({ status: "done" });
  google.release();
  expect(deal.events()).toHaveLength(1);
});
