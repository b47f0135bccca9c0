import { expect, test } from "vitest";
import { perPersonHour, rateOf } from "./figures";

// Each bound is a root of (rate - p)² = z² p (1 - p) / n, which is the interval's definition.
test.each([
  [81, 263],
  [1, 29],
  [70, 4000],
])("the Wilson interval of %i in %i ends where the score test does", (count, of) => {
  const { low, high } = rateOf(count, of);
  const score = (p) => (count / of - p) / Math.sqrt((p * (1 - p)) / of);
  expect(score(low)).toBeCloseTo(1.96, 2);
  expect(score(high)).toBeCloseTo(-1.96, 2);
});

test("a count of 0 still has an upper bound", () => {
  expect(rateOf(0, 3000)).toEqual({ count: 0, of: 3000, rate: 0, low: 0, high: 0.00128 });
});

test("an hour of reading and tapping is weighed at three costs", () => {
  const counts = { read_card: 400, tap: 200 };
  expect(perPersonHour(400, (effort) => counts[effort] ?? 0)).toEqual({
    half_cost: 800,
    stated_cost: 400,
    double_cost: 200,
  });
});
