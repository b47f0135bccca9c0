import { expect, test } from "vitest";
import { HOUR } from "../support/bench";
import { CALLS, startPhoneBench } from "./phone-bench";

const { t, twilio, phoneDeal, polledUntil } = await startPhoneBench();

test("a call reads its script as text, and runs until it has ended", async () => {
  const deal = await phoneDeal([CALLS], ["Ana"]);
  await deal.go({ script: "Dinner is at 6 & costs < 20 dollars." });
  const call = await deal.untilCall("Ana");
  expect(call.twiml).toContain("<Say>Dinner is at 6 &amp; costs &lt; 20 dollars.</Say>");
  expect(await deal.statuses(3)).toEqual(["running"]);

  await (await twilio.endCall(call)).again();
  await deal.untilLine(3, "1 called");
});

test("a busy line and no answer are set aside and not rung again; a voicemail gets the script", async () => {
  const deal = await phoneDeal([CALLS], ["Ana", "Ben", "Cy"]);
  await deal.go();
  await twilio.endCall(await deal.untilCall("Ana"), "busy");
  await twilio.endCall(await deal.untilCall("Ben"), "no-answer");
  await twilio.endCall(await deal.untilCall("Cy"), "completed", { answeredBy: "machine_end_beep" });
  await t.wait(2 * HOUR);

  expect((await deal.step(3)).items).toMatchObject([
    { status: "set_aside", kind: "item", reason: "the line was busy" },
    { status: "set_aside", kind: "item", reason: "nobody picked up" },
    { status: "done", remarks: ["Left on their voicemail."] },
  ]);
  expect(Object.values(deal.numbers).map((number) => twilio.callsTo(number).length)).toEqual([1, 1, 1]);
});

test("somebody who missed the call and rings back has replied", async () => {
  const deal = await phoneDeal([CALLS], ["Ana"]);
  await deal.go();
  await twilio.endCall(await deal.untilCall("Ana"), "no-answer");

  const hook = await twilio.callFrom(deal.numbers.Ana, deal.account);
  await hook.again();
  expect(hook.text).toContain("<Say>Your call has been noted.");
  expect(await deal.owed()).toEqual(["[They called back, and left no message.]"]);
  expect(await deal.item("Ana")).toMatchObject({ status: "set_aside" });
});

test("an ending that beats Twilio's own answer stands", async () => {
  const deal = await phoneDeal([CALLS], ["Ana", "Ben"]);
  twilio.next(deal.numbers.Ana, { hang: true });
  await deal.go();
  await twilio.endCall(await deal.untilCall("Ana"), "busy");
  twilio.release();
  await twilio.endCall(await deal.untilCall("Ben"));
  await t.wait(HOUR);
  expect(await deal.statuses(3)).toEqual(["set_aside", "done"]);
});

test("with its answer and its webhooks all lost, a call is found, followed to its end, and placed once", async () => {
  const deal = await phoneDeal([CALLS], ["Ana"]);
  twilio.next(deal.numbers.Ana, { drop: "after" });
  await deal.go();
  twilio.endCall(await deal.untilCall("Ana"), "completed", { lost: true });
  twilio.callFrom(deal.numbers.Ana, deal.account, { lost: true });

  await polledUntil(async () => expect([await deal.statuses(3), (await deal.owed()).length]).toEqual([["done"], 1]));
  expect(twilio.callsTo(deal.numbers.Ana)).toHaveLength(1);
});

test("a call in doubt does not take another act's call to that number for its own", async () => {
  const first = await phoneDeal([CALLS], ["Ana"]);
  const second = await phoneDeal([CALLS], ["Ana"], { account: first.account, numbers: first.numbers });
  twilio.next(first.numbers.Ana, { store: { date_created: new Date(Date.now() + 120_000).toUTCString() } });
  await first.go();
  await twilio.endCall(await first.untilCall("Ana"));
  await first.untilStatuses(3, ["done"]);
  twilio.next(first.numbers.Ana, { drop: "before" });
  await second.go();
  await second.untilItem("Ana", { kind: "unconfirmed" });
});

test("a changed auth token pauses the step, and linking again places the call with no new approval", async () => {
  const deal = await phoneDeal([CALLS], ["Ana"]);
  deal.account.token = "rotated";
  await deal.go();
  await polledUntil(async () => expect((await deal.step(3)).account.state).toBe("broken"));

  await deal.person.post("/accounts", deal.account.fields);
  await twilio.endCall(await deal.untilCall("Ana"));
  await deal.untilLine(3, "1 called");
});
