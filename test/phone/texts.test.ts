import { expect, test } from "vitest";
import { afterRestore } from "../../lib/core/walk/decisions/restore";
import { changeDeal } from "../../lib/features/deals/change-deal";
import { DAY, eventually, HOUR } from "../support/bench";
import { startPhoneBench, TEXTS } from "./phone-bench";

const { t, twilio, phoneDeal, polledUntil } = await startPhoneBench();

async function texted(names, setting) {
  const deal = await phoneDeal([TEXTS], names, setting);
  await deal.go();
  await deal.untilStatuses(
    3,
    names.map(() => "done"),
  );
  return deal;
}

test("a text goes word for word, and one bad number stops no other", async () => {
  const deal = await phoneDeal([TEXTS], ["Ana", "Ben", "Cy"]);
  twilio.next(deal.numbers.Ben, { refuse: 21211 });
  await deal.go({ body_text: "Fish & chips at 6? 🐟\nSam" });

  await deal.untilStatuses(3, ["done", "set_aside", "done"]);
  expect(await deal.untilText("Cy")).toMatchObject({ from: deal.account.number, body: "Fish & chips at 6? 🐟\nSam" });
  expect(await deal.item("Ben")).toMatchObject({ kind: "item", reason: "that is not a working phone number" });
});

test("a text over Twilio's length is refused when it is filed", async () => {
  const deal = await phoneDeal([TEXTS], ["Ana"]);
  await expect(deal.submit(await deal.form("propose_act"), { body_text: "a".repeat(1601) })).rejects.toThrow(
    /422.*1600/,
  );
});

test("a busy Twilio or a full queue is tried again, and the text goes once", async () => {
  const deal = await phoneDeal([TEXTS], ["Ana", "Ben"]);
  twilio.next(deal.numbers.Ana, { refuse: 20429, status: 429 });
  twilio.next(deal.numbers.Ben, { refuse: 21611 });
  await deal.go();
  await polledUntil(async () => expect(await deal.statuses(3)).toEqual(["done", "done"]));
  expect(Object.values(deal.numbers).map((number) => twilio.textsTo(number).length)).toEqual([1, 1]);
});

test("a text that Twilio holds with other words is contradicted, and one that it has redacted is not", async () => {
  const deal = await phoneDeal([TEXTS], ["Ana", "Ben", "Cy"]);
  twilio.next(deal.numbers.Ana, { store: { body: "" } });
  twilio.next(deal.numbers.Ben, { store: { to: "+1415555XXXX" } });
  twilio.next(deal.numbers.Cy, { store: { body: "Other words" }, hang: true });
  await deal.go();
  await deal.untilStatuses(3, ["done", "done", "running"]);
  twilio.release();
  await eventually(async () => expect((await deal.item("Cy")).reason).toContain("other words"));
  expect((await deal.statuses(3)).slice(0, 2)).toEqual(["done", "done"]);
});

test("a lost answer is read back, and a text that cannot be found is never sent again", async () => {
  const deal = await phoneDeal([TEXTS], ["Ana", "Ben", "Cy"]);
  twilio.next(deal.numbers.Ana, { drop: "after" });
  twilio.next(deal.numbers.Ben, { drop: "before" });
  twilio.next(deal.numbers.Cy, { refuse: 20500, status: 500 });
  await deal.go();

  await deal.untilStatuses(3, ["done", "set_aside", "set_aside"]);
  await t.wait(2 * HOUR);
  expect((await deal.step(3)).items.map(({ kind }) => kind)).toEqual([null, "unconfirmed", "unconfirmed"]);
  expect(Object.values(deal.numbers).map((number) => twilio.textsTo(number).length)).toEqual([1, 0, 0]);
});

test("a text in doubt does not take another act's text to that number for its own", async () => {
  const first = await phoneDeal([TEXTS], ["Ana"]);
  const second = await phoneDeal([TEXTS], ["Ana"], { account: first.account, numbers: first.numbers });
  twilio.next(first.numbers.Ana, { store: { date_created: new Date(Date.now() + 120_000).toUTCString() } });
  await first.go({ body_text: "Coffee?" });
  await first.untilStatuses(3, ["done"]);
  twilio.next(first.numbers.Ana, { drop: "before" });
  await second.go({ body_text: "Coffee?" });
  await second.untilItem("Ana", { kind: "unconfirmed" });
});

test("a callback confirms a text that was in doubt", async () => {
  const deal = await phoneDeal([TEXTS], ["Ana"]);
  twilio.next(deal.numbers.Ana, { drop: "after", store: { date_created: new Date(0).toUTCString() } });
  await deal.go();
  await deal.untilItem("Ana", { kind: "unconfirmed" });

  await twilio.textStatus(await deal.untilText("Ana"), "sent");
  expect(await deal.statuses(3)).toEqual(["done"]);
});

test("an undelivered text fails in whatever order its callbacks come, even before Twilio's answer", async () => {
  const deal = await phoneDeal([TEXTS], ["Ana", "Ben", "Cy"]);
  twilio.next(deal.numbers.Ben, { hang: true });
  twilio.next(deal.numbers.Cy, { refuse: 21612 });
  await deal.go();
  await deal.untilStatuses(3, ["done", "running", "set_aside"]);

  for (const name of ["Ana", "Ben"]) {
    const text = await deal.untilText(name);
    const failure = await twilio.textStatus(text, "undelivered", { code: 30003 });
    twilio.release();
    await twilio.textStatus(text, "sent");
    expect((await failure.again()).status).toBe(200);
    expect(await deal.item(name)).toMatchObject({ status: "set_aside", reason: "their phone could not be reached" });
  }
});

test("an account's failure pauses the step, and old news of it cannot send the mended text twice", async () => {
  const deal = await phoneDeal([TEXTS], ["Ana", "Ben"]);
  twilio.next(deal.numbers.Ben, { refuse: 21612 });
  await deal.go();
  await deal.untilStatuses(3, ["done", "set_aside"]);
  const first = await deal.untilText("Ana");
  const failure = await twilio.textStatus(first, "undelivered", { code: 30034 });
  expect((await deal.step(3)).account).toMatchObject({ state: "broken", reason: expect.stringContaining("10DLC") });

  await deal.person.post("/accounts", deal.account.fields);
  await deal.untilText("Ana", 2);
  await deal.untilItem("Ana", { status: "done" });
  await failure.again();
  await twilio.textStatus(first, "failed", { code: 30034 });
  expect(await deal.item("Ana")).toMatchObject({ status: "done" });
  expect((await deal.step(3)).account.state).toBe("allowed");
});

test("a webhook signed by another account changes nothing", async () => {
  const deal = await texted(["Ana"]);
  const signedWith = twilio.openAccount().token;
  const status = await twilio.textStatus(await deal.untilText("Ana"), "failed", { signedWith });
  const text = await twilio.textFrom(deal.numbers.Ana, deal.account, "Hello", { signedWith });
  const empty = await t.anyone.send("POST", "/api/hooks/twilio/status/nothing", "");

  expect([status.status, text.status]).toEqual([401, 401]);
  expect(empty.body.ok).toBe(false);
  expect([await deal.statuses(3), await deal.owed()]).toEqual([["done"], []]);
});

test("a text that comes back is one reply, and its answer is a text", async () => {
  const deal = await texted(["Ana"]);
  const hook = await twilio.textFrom(deal.numbers.Ana, deal.account, "Yes");
  await hook.again();
  await twilio.textFrom(twilio.newNumber(), deal.account, "Who is this?");
  expect(hook.text).toContain("<Response/>");
  expect(await deal.owed()).toEqual(["Yes"]);
  expect(JSON.stringify(await deal.currentStep())).not.toContain(deal.numbers.Ana);

  await deal.go({ body_text: "See you there." });
  expect((await deal.untilText("Ana", 2)).body).toBe("See you there.");
});

test("a reply confirms a text in doubt only if it cannot be the answer to an earlier one", async () => {
  const deal = await phoneDeal([TEXTS, TEXTS], ["Ana", "Ben"]);
  twilio.next(deal.numbers.Ben, { drop: "after", store: { date_created: new Date(0).toUTCString() } });
  await deal.go();
  await deal.untilStatuses(3, ["done", "set_aside"]);
  await twilio.textFrom(deal.numbers.Ben, deal.account, "Yes");
  await deal.untilStatuses(3, ["done", "done"]);

  twilio.next(deal.numbers.Ana, { drop: "before" });
  await deal.go({ body_text: "Bring a chair." });
  await deal.untilStatuses(4, ["set_aside", "done"]);
  await twilio.textFrom(deal.numbers.Ana, deal.account, "Yes");
  expect(await deal.statuses(4)).toEqual(["set_aside", "done"]);
});

test("a reply is heard after a restore from before its text's account was chosen", async () => {
  const deal = await phoneDeal([TEXTS], ["Ana"]);
  await deal.submit(await deal.form("propose_act"));
  await t.bench.transact((tx) => changeDeal(tx, { dealId: deal.id }, (now, { stored }) => afterRestore(now, stored)));
  await deal.untilStatuses(3, ["set_aside"]);
  await twilio.textFrom(deal.numbers.Ana, deal.account, "Yes");
  expect(await deal.owed()).toEqual(["Yes"]);
});

test("when two people share a number, a reply lands on the latest send alone", async () => {
  const first = await texted(["Ana"]);
  const second = await texted(["Ana"], { account: first.account, numbers: first.numbers });
  await twilio.textFrom(first.numbers.Ana, first.account, "On my way");
  expect([await first.owed(), await second.owed()]).toEqual([[], ["On my way"]]);
});

test("STOP is no reply and holds until START, however often it is delivered", async () => {
  const { person, account, numbers, owed } = await texted(["Ana"]);
  const stop = await twilio.textFrom(numbers.Ana, account, "Stop");
  const later = await phoneDeal([TEXTS], ["Ana"], { person, account, numbers });
  await later.go();
  await later.untilItem("Ana", { status: "set_aside", reason: expect.stringContaining("STOP") });

  await twilio.textFrom(numbers.Ana, account, "yes");
  await stop.again();
  expect(await owed()).toEqual([]);
  await texted(["Ana"], { person, account, numbers });
  expect(twilio.textsTo(numbers.Ana)).toHaveLength(2);
});

test("with no webhook at all, polling finds a failure and a reply", async () => {
  const deal = await texted(["Ana", "Ben"]);
  twilio.textStatus(await deal.untilText("Ben"), "undelivered", { code: 30006, lost: true });
  twilio.textFrom(deal.numbers.Ana, deal.account, "Count me in", { lost: true });
  await polledUntil(async () => {
    expect(await deal.owed()).toEqual(["Count me in"]);
    expect((await deal.item("Ben")).reason).toBe("that number cannot take texts");
  });
});

test("a START that only polling finds does not undo the STOP that followed it", async () => {
  const deal = await texted(["Ana", "Ben"]);
  const { person, account, numbers } = deal;
  twilio.textFrom(numbers.Ana, account, "START", { lost: true });
  await twilio.textFrom(numbers.Ana, account, "QUIT");
  twilio.textFrom(numbers.Ben, account, "Thanks", { lost: true });
  await polledUntil(async () => expect(await deal.owed()).toEqual(["Thanks"]));

  const later = await phoneDeal([TEXTS], ["Ana"], { person, account, numbers });
  await later.go();
  await later.untilItem("Ana", { status: "set_aside" });
  expect(twilio.textsTo(numbers.Ana)).toHaveLength(1);
});

test("a joke a day outlives its deal, and ends at STOP", async () => {
  await t.setClock("2040-03-05T10:00Z");
  const deal = await phoneDeal(
    [{ ...TEXTS, do_line: "Text a joke a day", repeats: { cadence: "daily", days: 5 } }],
    ["Ana"],
  );
  for (const [day, form] of (await deal.forms("propose_act")).entries())
    await deal.submit(form, { body_text: `Joke ${day + 1}` });
  await deal.go();
  await deal.untilLine(3, "1 of 5 sent");
  await deal.finish();
  await t.wait(DAY + HOUR);
  await deal.untilLine(3, "2 of 5 sent");

  await twilio.textFrom(deal.numbers.Ana, deal.account, "STOP");
  for (let day = 3; day <= 5; day++) await t.wait(DAY);
  await deal.untilLine(3, "2 sent, 3 skipped");
  await eventually(async () => expect((await deal.step(3)).items[2].reason).toContain("STOP"));
  expect(twilio.textsTo(deal.numbers.Ana).map(({ body }) => body)).toEqual(["Joke 1", "Joke 2"]);
  expect((await deal.view()).deal.resolution).toBe("delivered");
});
