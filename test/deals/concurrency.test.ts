import { afterAll, expect, test } from "vitest";
import { eventually, MINUTE, startBench } from "../support/bench";
import { signedDeal } from "../support/deal";

const t = await startBench({ SEND_CAP_EMAIL: "off" });
afterAll(t.stop);

const plan = [{ verb: "emails", do_line: "Invite each friend", repeats: { of_step: "who", pace: "all_at_once" } }];

/** A list allowed in one tap, to a mail server that keeps each letter and does not answer. */
async function hangingList(length) {
  const deal = await signedDeal(t, plan);
  await deal.pickPeople(...Array.from({ length }, (_, index) => ({ name: `Friend ${index}`, fault: "hang" })));
  await deal.sendAll();
  return deal;
}

const hanging = () => t.smtp.mails.filter(({ recipients }) => /^hang-/.test(recipients[0]));

test("the agents' mailbox has 16 letters under way at most, and one person's leave room for others", async () => {
  const first = await hangingList(20);
  await eventually(() => expect(hanging()).toHaveLength(14));
  const other = await signedDeal(t, plan);
  await other.pickPeople("Ana");
  await other.sendAll();
  await other.untilLine(3, "1 sent");
  expect(hanging()).toHaveLength(14);

  const second = await hangingList(5);
  await eventually(() => expect(hanging()).toHaveLength(16));
  await t.wait(MINUTE);
  expect(hanging()).toHaveLength(16);

  await eventually(() => {
    t.smtp.release();
    expect(hanging()).toHaveLength(25);
  });
  await first.untilStatuses(3, Array(20).fill("done"));
  await second.untilStatuses(3, Array(5).fill("done"));
});
