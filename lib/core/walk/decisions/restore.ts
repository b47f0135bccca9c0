import { approvalOf, isAside, latestActs } from "../act";
import { stepAt, withAct, withEdge } from "../change";
import { type Act, type Deal, STANDING, type Step } from "../deal";
import { mightStillGo } from "../item";
import { localDay } from "../local-time";
import { notBefore } from "../more";
import { timetableOf } from "../send-time";
import { isDated } from "../step";
import { state } from "../step-repeats";
import { DAY } from "../time";
import { returnToPerson } from "./permissions";
import { failAct } from "./take-result";

const mightLeave = (act: Act | null): boolean => mightStillGo(act) || act?.state === "sending";

/** No clock is ahead of this one. */
const EARLIEST_ZONE = "Pacific/Kiritimati";

/** A date's earliest instant. The person may have moved east since the backup, or stopped what had pushed it along. */
function earliestDates(backup: Deal, step: Step): Map<string, number> {
  const then = backup.clock.at;
  const { items } = state(backup, step, then);
  // Until its first Allow a schedule has no hour, and a later Allow can give it an earlier one.
  const [timezone, slack] = step.schedule ? [EARLIEST_ZONE, 0] : [backup.rules.timezone, DAY];
  const { plannedAt } = timetableOf({ ...backup, rules: { ...backup.rules, timezone } }, step, items, then);
  return new Map(items.map((item) => [item.member.key, plannedAt(item) - slack]));
}

/** The first instant at which each of a step's acts could have left, whatever was done after the backup. */
function couldLeaveAt(backup: Deal, step: Step): (act: Act) => number {
  const then = backup.clock.at;
  const dates = isDated(step) ? earliestDates(backup, step) : null;
  // A pause may have ended as soon as the backup was taken.
  const unpaused = { ...backup, pauses: [] };
  const waits = new Map(step.triggers.map((member) => [member.key, notBefore(unpaused, step, member, then)]));
  return (act) => {
    // An edit ends the wait for a retry, but not a cap.
    const capEnds = act.delay?.cause === "cap" ? act.delay.until : 0;
    return isAside(act) ? then : Math.max(then, dates?.get(act.item) ?? 0, waits.get(act.item) ?? 0, capEnds);
  };
}

/**
 * The bench ran on after the backup, so whatever could have left since may have: held acts too, as they could have been allowed.
 * What was allowed for later may have been stopped since, so it waits for the person.
 * A response approved once goes back to the person, since the replies that it answered may be read again.
 */
export function afterRestore(deal: Deal, backup: Deal): Deal {
  const now = deal.clock.at;
  let next = withEdge({ ...deal, restored: true, heldByRestore: now }, "deal_restored", {});
  for (const step of deal.steps) {
    const leavesAt = couldLeaveAt(backup, stepAt(backup, step.number));
    for (const act of latestActs(step).values()) {
      if (!mightLeave(act) || (act.channel === null && !act.update)) continue;
      if (act.item === STANDING) {
        next = act.state === "approved" ? returnToPerson(next, step.number, act) : next;
      } else if (leavesAt(act) <= now) {
        const at = leavesAt(act);
        const attempt = act.attempt ?? {
          paced: 0,
          number: 1,
          at,
          day: localDay(deal.rules.timezone, at),
          doubtAt: now,
          spentRefs: [],
        };
        const attempted = withAct(next, step.number, act.id, {
          attempt,
          approval: act.approval ?? approvalOf(deal, act).approval,
        });
        const reason = "it may have gone: the bench was restored from a backup";
        next = failAct(attempted, step.number, act, { kind: "unconfirmed", reason, badAddresses: [] });
      }
    }
  }
  return next;
}

/** The person says that what they had allowed before the restore should still go. */
export const carryOn = (deal: Deal): Deal =>
  deal.heldByRestore === null ? deal : withEdge({ ...deal, heldByRestore: null }, "carried_on", {});
