import { expect, test } from "vitest";
import { resultOf } from "./smtp-result";

test.each([
  ["451 4.7.1 Rate limit exceeded", 0],
  ["452 4.2.2 The mailbox is over its storage limit", undefined],
  ["452 Mailbox over limit", undefined],
  ["450 4.2.1 This user is receiving mail at too high a rate", undefined],
  ["450 4.7.1 <ana@unlimited.test>: Greylisted", undefined],
])("only a limit on the sender's pace makes the other letters wait: %s", (response, wait) => {
  const error = { response, responseCode: Number.parseInt(response, 10), command: "RCPT TO", message: response };
  const { kind, retryAfterMs } = resultOf({ error, bodyBegan: false }, "<id>", []);
  expect([kind, retryAfterMs]).toEqual(["transient", wait]);
});
