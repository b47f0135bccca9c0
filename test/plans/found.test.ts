import { afterAll, expect, test } from "vitest";
import { DAY, startBench } from "../support/bench";
import { signedDeal } from "../support/deal";
import { email } from "./forms";

const t = await startBench();
afterAll(t.stop);

const found_contact = { name: "The Mill", email: "desk@mill.test", source_url: "https://mill.test/contact" };

test("somebody whom the agent found, and who stays quiet, gets the follow-up on the first thread", async () => {
  const deal = await signedDeal(t, [
    email({ reaches: "found" }),
    email({ only_if: { step: 1, outcome: "no_reply", after_days: 2 } }),
  ]);
  await deal.sendAll({ found_contact, subject: "A table for six" });
  await deal.untilLine(2, "1 sent");

  await t.wait(2 * DAY);
  await deal.sendAll({ found_contact });
  await deal.untilLine(3, "1 sent");
  const [first, second] = deal.mailsTo(found_contact.email);
  expect(second).toMatchObject({ subject: "Re: A table for six", inReplyTo: first.messageId });
});
