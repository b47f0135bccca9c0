import { afterAll, expect, test } from "vitest";
import { eventually, startBench } from "../support/bench";
import { signedDeal } from "../support/deal";

const t = await startBench();
afterAll(t.stop);

/** Ana's letter arrives, but the mail server never says so, and the agent skips her. That closes step 3. */
async function skippedInDoubt() {
  const deal = await signedDeal(t, [{ verb: "emails", do_line: "Invite each friend" }]);
  await deal.pickPeople({ name: "Ana", fault: "drop" });
  await deal.sendAll();
  await deal.untilStatuses(3, ["set_aside"]);
  await deal.skip("Ana");
  return { ...deal, ana: async () => (await deal.step(3)).items[0] };
}

test("a reply to a letter that was skipped in doubt shows on the closed card that it went", async () => {
  const deal = await skippedInDoubt();
  expect(await deal.ana()).toMatchObject({ status: "skipped", remarks: ["It may have gone."] });
  await deal.reply("Ana");
  expect(await deal.ana()).toMatchObject({ status: "skipped", remarks: ["It went after all."] });
});

test("the doubt stays on the card when a second letter is denied", async () => {
  const deal = await skippedInDoubt();
  await deal.tap(3, "request-changes", { note: "Try again." });
  await deal.writeAll();
  await deal.person.post(`/acts/${(await deal.cards())[0].act_id}/deny`, {});
  await deal.skip("Ana");
  expect(await deal.ana()).toMatchObject({ status: "skipped", remarks: ["It may have gone."] });
});

test("and when the item is brought back and then stopped", async () => {
  const deal = await skippedInDoubt();
  await deal.tap(3, "request-changes", { note: "Try again." });
  await deal.tap(3, "stop", {});
  expect(await deal.ana()).toMatchObject({ status: "stopped", remarks: ["It may have gone."] });
});

test("and on a reply whose answer may have gone before the agent dismissed it", async () => {
  const deal = await skippedInDoubt();
  await deal.reply("Ana");
  await deal.sendAll();
  await deal.untilMail("Ana", 2);
  await eventually(() => deal.dismissReplies({ reason: "Nothing more to say." }));
  expect((await deal.view()).replies).toMatchObject([
    { state: "dismissed", note: "Nothing more to say. (An answer may have gone.)" },
  ]);
});

test("once the person says that it did not go, the row stops saying that it may have", async () => {
  const deal = await skippedInDoubt();
  await deal.tap(3, "doubt", { item: (await deal.ana()).item, went: false });
  const [card] = await deal.cards();
  expect(card.warning).toMatch(/may have gone/);
  await deal.person.post(`/acts/${card.act_id}/deny`, {});
  await deal.skip("Ana");
  expect(await deal.ana()).toMatchObject({ status: "skipped", remarks: [] });
  await deal.reply("Ana");
  expect((await deal.ana()).remarks).toEqual(["It went after all."]);
});

test("they can say so on a step that they have stopped, and no card comes back", async () => {
  const deal = await signedDeal(t, [{ verb: "emails", do_line: "Invite each friend" }]);
  await deal.pickPeople({ name: "Ana", fault: "drop" }, "Ben");
  await deal.writeAll();
  await deal.allow((await deal.cards())[0]);
  await eventually(async () => expect((await deal.step(3)).items[0].can_settle).toBe(true));
  await deal.tap(3, "stop", {});
  const { item } = (await deal.step(3)).items[0];
  for (const _ of [1, 2]) await deal.tap(3, "doubt", { item, went: false });
  expect((await deal.step(3)).items[0]).toMatchObject({
    status: "stopped",
    can_settle: false,
    kind: null,
    remarks: [],
  });
  expect(await deal.cards()).toEqual([]);
});
