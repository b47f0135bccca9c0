import { expect, onTestFinished, test, vi } from "vitest";
import { paced } from "./paced";

test("a minute of signals is a few reads, the last is not missed, and after a lull the next is read at once", () => {
  vi.useFakeTimers({ now: 0 });
  onTestFinished(() => void vi.useRealTimers());
  const reads: number[] = [];
  const { signal } = paced(() => reads.push(Date.now()));
  while (Date.now() < 60_000) {
    vi.advanceTimersByTime(100);
    signal();
  }
  vi.advanceTimersByTime(10_000);
  expect(reads.slice(0, 3)).toEqual([100, 250, 550]);
  expect(reads).toHaveLength(20);
  expect(reads.at(-1)).toBeGreaterThanOrEqual(60_000);
  signal();
  expect(reads.at(-1)).toBe(70_000);
});
