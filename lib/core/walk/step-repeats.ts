import { brokenAccountOf } from "./act";
import { stepAt } from "./change";
import { conditionOf } from "./condition";
import { type Deal, type Member, STANDING, type Step } from "./deal";
import { awaitsAccount, type Counts, hasEnded, type Item } from "./item";
import { itemsOf, standingItem } from "./item-status";
import { bareMember, membersOf, type Read } from "./members";
import type { Verdict } from "./results";
import { singleStatus } from "./single-item";
import { blockOf, isApprovedOnce, isEachTime } from "./step";
import { Moment } from "./time";

/** The one count. Every form, door, card, clock and payment reads this, and nothing else counts items. */
export interface Count {
  items: readonly Item[];
  counts: Counts;
  /** On an each-time step that is approved once: the act that stands for all its items. */
  standing: Item | null;
  grows: boolean;
  /** Why the step waits for the person to mend an account. */
  paused: string | null;
  ended: boolean;
  /** The next instant at which time alone could change any of this. */
  changesAt: number | null;
}

function tally(items: readonly Item[]): Counts {
  const counts = {
    of: items.length,
    waiting: 0,
    open: 0,
    held: 0,
    running: 0,
    done: 0,
    set_aside: 0,
    skipped: 0,
    not_needed: 0,
    stopped: 0,
    left: 0,
  };
  for (const item of items) counts[item.status]++;
  counts.left = counts.of - counts.done - counts.skipped - counts.not_needed - counts.stopped;
  return counts;
}

function pausedBy(deal: Deal, items: readonly Item[]): string | null {
  const stuck = items.find((item) => !hasEnded(item) && awaitsAccount(item.act));
  if (stuck) return stuck.fault?.reason ?? null;
  const approved = items.find((item) => item.status === "running" && item.act?.state === "approved")?.act;
  return (approved && brokenAccountOf(deal, approved))?.reason ?? null;
}

/** An each-time step has nothing to listen for once its condition is false and no reply could change that. */
function isMoot(deal: Deal, step: Step, condition: (member: Member) => Verdict): boolean {
  if (!isEachTime(step) || !step.only_if || blockOf(stepAt(deal, step.only_if.step))?.address) return false;
  return condition(bareMember(STANDING, "")) === false;
}

function count(deal: Deal, step: Step, now: number): Count {
  const moment = new Moment(now);
  const read: Read = (source) => {
    const earlier = state(deal, source, now);
    if (earlier.changesAt !== null) moment.passed(earlier.changesAt);
    return earlier;
  };
  const list = membersOf(deal, step, moment, read);
  const condition = step.status === "closed" ? () => true : conditionOf(deal, step, moment, read);
  const mayGrow = list.grows && !isMoot(deal, step, condition);
  const standing = isApprovedOnce(step) ? standingItem(deal, step, mayGrow, moment) : null;
  const items: Item[] =
    step.kind === "act" || step.repeats
      ? itemsOf(deal, step, list.members, { condition, standing, moment })
      : list.members.map((member) => ({
          member,
          status: singleStatus(deal, step, condition(member), moment, read),
          act: null,
          fault: null,
          skip: step.skips[member.key] ?? null,
        }));

  const counts = tally(items);
  const grows = mayGrow && !step.stopped && (standing ? !hasEnded(standing) : !deal.ending);
  const paused = pausedBy(deal, items);
  return {
    items,
    counts,
    standing,
    grows,
    paused,
    ended: counts.left === 0 && !paused && !grows,
    changesAt: moment.next,
  };
}

const counted = new WeakMap<Step, { inputs: unknown[]; at: number; count: Count }>();

/** A count holds for as long as the parts of the snapshot that it reads are the same ones, and `changesAt` has not come. */
export function state(deal: Deal, step: Step, now: number): Count {
  const inputs = [
    deal.steps,
    deal.replies,
    deal.permissions,
    deal.toolSchemas,
    deal.rules,
    deal.ending,
    deal.pauses,
    deal.optOuts,
    deal.leftOut,
  ];
  const last = counted.get(step);
  const holds = last && last.at <= now && now < (last.count.changesAt ?? Number.POSITIVE_INFINITY);
  if (holds && last.inputs.every((input, index) => input === inputs[index])) return last.count;
  const fresh = count(deal, step, now);
  counted.set(step, { inputs, at: now, count: fresh });
  return fresh;
}

/** The items, and the act that stands for them all if there is one. */
export const decidable = ({ items, standing }: Count): readonly Item[] => (standing ? [standing, ...items] : items);

export const findItem = (count: Count, key: string): Item | undefined =>
  decidable(count).find((item) => item.member.key === key);

/** A step's condition as the deal stands, for a rule that books no wake-up. */
export const conditionNow = (deal: Deal, step: Step): ((member: Member) => Verdict) =>
  conditionOf(deal, step, new Moment(deal.clock.at), (source) => state(deal, source, deal.clock.at));
