import type { Channel } from "../acts/block";
import { blockFor } from "../acts/blocks";
import { datesIn } from "../walk/members";
import type { PlannedStep } from "../walk/planned-step";
import { strideOf } from "../walk/schedule";
import { isDated, isEachTime } from "../walk/step";
import { sizesOf } from "./sizes";

export interface SureSends {
  count: number;
  /** From the first date of the longest schedule among them to its last. */
  days: number;
}

/**
 * By channel, the sends that a plan makes whatever the answers are, when each list of open length has `open` members.
 * A channel whose sends all rest on a condition has a count of 0.
 */
export function sureSends(steps: PlannedStep[], open: number): Map<Channel, SureSends> {
  const sizes = sizesOf(steps, open);
  const sends = new Map<Channel, SureSends>();
  for (const [index, step] of steps.entries()) {
    const { terms, repeats, only_if } = step;
    const [channel] = terms.tool && !isEachTime(step) ? blockFor(terms.tool).needs(terms.tool) : [];
    if (!channel) continue;
    const sum = sends.get(channel) ?? { count: 0, days: 0 };
    sends.set(channel, sum);
    if (only_if || repeats?.until) continue;
    sum.count += repeats ? (sizes[index] ?? 0) : 1;
    if (isDated(step)) sum.days = Math.max(sum.days, (datesIn(step) - 1) * strideOf(step));
  }
  return sends;
}
