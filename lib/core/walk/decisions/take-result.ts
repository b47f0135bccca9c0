import { blockFor } from "../../acts/blocks";
import { findAct, isAside, latestActs, NOTHING_KNOWN } from "../act";
import { moveAct, stepAt, withAct, withdrawAct, withEdge, without, withStep } from "../change";
import { everybodyOn } from "../copies";
import type { Act, Deal, Failure, Step } from "../deal";
import { stepsWatching, withTrigger } from "../each-time";
import { keepsSending } from "../ending";
import { awaitsAccount, hasLeft, isUnconfirmed, isUnsent } from "../item";
import type { Evidence, Failed, Result } from "../result";
import { withSkip } from "../skip";
import { findItem, state } from "../step-repeats";
import { withBrokenPermission } from "./permissions";
import { triedAgainLater } from "./try-again";

const MOST_REMARKS = 10;

export function withRemark(deal: Deal, actId: string, remark: string): Deal {
  const found = findAct(deal, actId);
  if (!found || found.act.remarks.includes(remark) || found.act.remarks.length >= MOST_REMARKS) return deal;
  return withAct(deal, found.step.number, actId, { remarks: [...found.act.remarks, remark] });
}

/** Sets an act's item aside, or skips it where a closed step could never take a new filing. */
export function failAct(deal: Deal, number: number, act: Act, failure: Omit<Failure, "at">): Deal {
  const failed = moveAct(deal, number, act, "act_failed", {
    state: "failed",
    delay: null,
    failure: { ...failure, at: deal.clock.at },
  });
  const step = stepAt(failed, number);
  const isOrphan =
    step.status === "closed" && !isAside(act) && latestActs(step).get(act.item)?.id === act.id && !step.skips[act.item];
  return isOrphan ? withSkip(failed, number, act.item, failure.reason, "bench") : failed;
}

function bookedBy(deal: Deal, step: Step, act: Act): Deal {
  const member = findItem(state(deal, step, deal.clock.at), act.item)?.member;
  if (!member) return deal;
  const { day: _, ...who } = member;
  const trigger = { ...who, key: `booking-${act.id}`, of: act.item, emails: act.to.map((to) => to.address) };
  const isNewTo = ({ triggers }: Step) => !triggers.some(({ key }) => key === trigger.key);
  return stepsWatching(deal, step.number, trigger, deal.clock.at)
    .filter(isNewTo)
    .reduce((next, watcher) => withTrigger(next, watcher, trigger), deal);
}

/** Late evidence that an act went withdraws whatever was written in its place, and its skip while the step is open. */
function withdrawNewer(deal: Deal, step: Step, act: Act): Deal {
  const newer = latestActs(step).get(act.item);
  const skips = step.status === "closed" ? step.skips : without(step.skips, act.item);
  const cleared = withStep(deal, step.number, { skips, sentBack: without(step.sentBack, act.item) });
  return step.acts
    .slice(step.acts.indexOf(act) + 1)
    .filter((other) => other.item === act.item && !hasLeft(newer ?? null) && (isUnsent(other) || other.failure))
    .reduce((next, other) => withdrawAct(next, step.number, other), cleared);
}

function went(deal: Deal, step: Step, act: Act, outcome: "done" | "awaiting", given: Evidence): Deal {
  const { remark, badAddresses: _, ...evidence } = given;
  if (!hasLeft(act) && !isUnconfirmed(act)) return deal;
  const known = Object.fromEntries(Object.entries(evidence).filter(([, value]) => value !== undefined));
  const sent = { ...NOTHING_KNOWN, at: act.attempt?.at ?? deal.clock.at, ...act.sent, ...known };
  if (act.sent?.readBack === "confirmed") sent.readBack = "confirmed";
  // Only one act of an item can await an answer, and nothing awaits one on a step that has closed.
  const isOvertaken =
    isUnconfirmed(act) && (step.status === "closed" || hasLeft(latestActs(step).get(act.item) ?? null));
  const next = act.state === "done" || isOvertaken ? "done" : outcome;
  const changes: Partial<Act> = { state: next, sent, failure: null };

  const cleared = isUnconfirmed(act) ? withdrawNewer(deal, step, act) : deal;
  const type = act.state === "awaiting" ? "act_answered" : "act_sent";
  const moved =
    next === act.state
      ? withAct(cleared, step.number, act.id, changes)
      : moveAct(cleared, step.number, act, type, changes);
  const confirmed = sent.readBack === "confirmed" && act.sent?.readBack !== "confirmed";
  const checked = confirmed ? withEdge(moved, "act_confirmed", { step: step.number, act_id: act.id }) : moved;
  const noted = remark ? withRemark(checked, act.id, remark) : checked;
  const isBooked = blockFor(act.tool).yesIsBooking && sent.answer === "yes" && act.sent?.answer !== "yes";
  return isBooked ? bookedBy(noted, stepAt(noted, step.number), act) : noted;
}

function mayTryAgain(deal: Deal, step: Step, act: Act): boolean {
  if (isUnconfirmed(act)) return false;
  if (!isAside(act)) return step.status !== "closed" && latestActs(step).get(act.item) === act;
  return !deal.ending || keepsSending(deal.ending.resolution) || act.by === "person" || act.update !== null;
}

function didNotGo(before: Deal, step: Step, act: Act, result: Failed): Deal {
  if (!hasLeft(act) && !isUnconfirmed(act)) return before;
  const { kind, reason, badAddresses = [], missed = badAddresses } = result;
  // What was answered has arrived, so this is about something that followed it under the same token.
  if (act.sent?.answer) return withRemark(before, act.id, `A later message did not reach them: ${reason}`);
  // The others have it, and a new filing would reach them twice. A copy that arrived does not make up for its recipient.
  const reachedSome =
    act.state !== "sending" && everybodyOn(act).length > 1 && !act.to.every((to) => missed.includes(to.address));
  if (reachedSome) return withRemark(before, act.id, `It did not reach everyone: ${reason}`);

  const spent = result.providerRef ?? act.sent?.providerRef;
  const attempt = act.attempt && { ...act.attempt, spentRefs: [...act.attempt.spentRefs, ...(spent ? [spent] : [])] };
  const deal = withAct(before, step.number, act.id, { attempt });
  const channel = result.channel ?? act.channel;
  const flagged = kind === "account" && channel ? withBrokenPermission(deal, channel, reason) : deal;
  if (!mayTryAgain(deal, step, act)) return failAct(flagged, step.number, act, { kind: "item", reason, badAddresses });

  // The person's copy of a booking goes by no account of theirs, so nobody could mend one for it.
  const isPassing = kind === "transient" || (kind === "account" && !channel);
  const retried = isPassing && triedAgainLater(deal, step, act, result);
  if (retried) return retried;
  return failAct(flagged, step.number, act, { kind: isPassing ? "transient" : kind, reason, badAddresses });
}

/**
 * Takes word of an act from the outbox, a callback or a read-back, in any order and any number of times.
 * `attempt` is given by the outbox, whose word is only about the attempt that it made.
 */
export function takeResult(deal: Deal, actId: string, result: Result, attempt?: number): Deal {
  const found = findAct(deal, actId);
  if (!found?.act.attempt) return deal;
  const { step, act } = found;
  const ref = "providerRef" in result ? result.providerRef : undefined;
  if ((attempt ?? act.attempt?.number) !== act.attempt?.number || (ref && act.attempt?.spentRefs.includes(ref)))
    return deal;

  switch (result.outcome) {
    case "done":
    case "awaiting": {
      const { outcome, ...evidence } = result;
      return went(deal, step, act, outcome, evidence);
    }
    case "failed":
      return didNotGo(deal, step, act, result);
    default: {
      const applies =
        result.outcome === "unconfirmed"
          ? act.state === "sending"
          : !awaitsAccount(act) && (hasLeft(act) || isUnconfirmed(act));
      const reason = result.outcome === "unconfirmed" ? `it may have gone: ${result.reason}` : result.reason;
      return applies ? failAct(deal, step.number, act, { kind: result.outcome, reason, badAddresses: [] }) : deal;
    }
  }
}
