import { expect, test } from "vitest";
import { bulletsOf } from "./step-bullets";

const bullets = (step, practice = false) =>
  bulletsOf({ kind: "act", terms: {}, repeats: null, only_if: null, ...step }, practice);

test("a follow-up says over whom it runs, on what condition, and how it is allowed", () => {
  const followUp = {
    repeats: { cadence: "for_each", of_step: 2 },
    only_if: { step: 2, outcome: "no_reply", after_days: 3 },
  };
  expect(bullets(followUp)).toEqual([
    "Once for each one from step 2",
    "Only if step 2 got no reply within 3 days",
    "You allow them one at a time",
  ]);
});

test("a schedule's days are minutes on a practice deal", () => {
  const daily = { repeats: { cadence: "daily", days: 30, of_step: "who" } };
  expect(bullets(daily)).toEqual([
    "Every day for 30 days, for each person you pick",
    "You allow them all with one tap",
  ]);
  expect(bullets(daily, true)[0]).toBe("Every minute for 30 minutes, for each person you pick");
});

test("a bound of nothing is still a bound", () => {
  expect(bullets({ only_if: { step: 1, field: "price_each", below: 0 } })).toEqual([
    "Only if the price each from step 1 is below 0",
  ]);
});

test("both exceptions to approving every word are named before signing", () => {
  expect(bullets({ terms: { tool: "call.converse" } })[0]).toMatch(/approve its goal/);
  expect(bullets({ repeats: { cadence: "each_time", on: "reply", days: 14 } })).toEqual([
    "Each time somebody replies, for 14 days",
    "You allow it once, and it is then done every time",
  ]);
});
