import { expect, test } from "vitest";
import { DAY, eventually } from "../support/bench";
import { startPhoneBench, TEXTS } from "./phone-bench";

const { t, twilio, phoneDeal, polledUntil } = await startPhoneBench();

/** Ana and Ben have had a text, and whoever stays quiet for that many days gets another. */
async function texted(after_days) {
  const nudge = { ...TEXTS, repeats: { of_step: 2 }, only_if: { step: 2, outcome: "no_reply", after_days } };
  const deal = await phoneDeal([TEXTS, nudge], ["Ana", "Ben"], { want: { timeline_days: 90 } });
  await deal.go();
  await deal.untilLine(3, "2 sent");
  const sent = () => ["Ana", "Ben"].map((name) => twilio.textsTo(deal.numbers[name]).length);
  return { ...deal, sent };
}

test.each([3, 40])("a nudge after %i days waits until Twilio has been asked what came", async (days) => {
  const deal = await texted(days);
  deal.account.listsFailWith = 503;
  await twilio.textFrom(deal.numbers.Ana, deal.account, "Gladly.", { lost: true });
  await t.wait(days * DAY);
  await deal.go();
  expect((await deal.receipts()).filter(({ type }) => type === "act_attempted")).toHaveLength(2);

  deal.account.listsFailWith = null;
  await polledUntil(async () => expect(await deal.statuses(4)).toEqual(["not_needed", "done"]));
  expect(deal.sent()).toEqual([1, 2]);
});

test("while it waits on a token that has stopped working, the person is asked for a new one", async () => {
  const deal = await texted(3);
  deal.account.token = "b".repeat(32);
  await t.wait(3 * DAY);
  await eventually(async () => expect((await deal.person.get("/accounts")).accounts[0].broken).toMatch(/auth token/));
  await deal.writeAll();

  await deal.person.post("/accounts", deal.account.fields);
  await deal.allowAll();
  await polledUntil(() => expect(deal.sent()).toEqual([2, 2]));
});

test("it does not wait for a list that Twilio will never give", async () => {
  const deal = await texted(3);
  deal.account.listsFailWith = 403;
  await t.wait(3 * DAY);
  await deal.go();
  await polledUntil(() => expect(deal.sent()).toEqual([2, 2]));
});
