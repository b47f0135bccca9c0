import { stepsAwaitingInvitees } from "./awaits-invitees";
import { stepAt, withdrawAct, withEdge, withStep } from "./change";
import type { Deal, Step } from "./deal";
import { dueOn } from "./due";
import { ended } from "./ending";
import { isUnsent } from "./item";
import { isJob } from "./job";
import { replyState } from "./replies";
import { withoutRevision } from "./revision";
import { isEachTime, isInPlay, isSwitchedOff, readsAsPlain, standsBeside } from "./step";
import { type Count, state } from "./step-repeats";
import { tendItems, withdrawStopped } from "./tend-items";
import type { Moment } from "./time";
import { tooBigFor } from "./too-big";

export const isBehind = (step: Step): boolean => step.status === "closed" || step.status === "running";

/**
 * Steps open in order. An each-time step holds up none, nor does one that waits only for invitees. One that watches
 * for replies opens with the step that it watches.
 */
function isReached(deal: Deal, step: Step): boolean {
  if (isJob(deal)) return true;
  const watched = step.repeats?.on === "reply" ? step.repeats.of_step : undefined;
  if (typeof watched === "number") return stepAt(deal, watched).status !== "upcoming";
  const ahead = deal.steps.slice(0, step.number - 1).filter((earlier) => !isBehind(earlier) && !standsBeside(earlier));
  if (ahead.some(({ status }) => status === "upcoming")) return false;
  const waiting = ahead.length > 0 ? stepsAwaitingInvitees(deal, deal.clock.at) : null;
  return ahead.every((earlier) => waiting?.has(earlier));
}

function opened(deal: Deal, number: number, now: number): Deal {
  const isFinish = number === deal.steps.length;
  const open = withStep(isFinish ? deal : withoutRevision(deal, number), number, { status: "open", openedAt: now });
  if (number === 1) return open;
  const step = stepAt(open, number);
  return withEdge(withStep(open, number, { tooBig: tooBigFor(open, step, now) }), "step_opened", {
    step: number,
    kind: step.kind,
  });
}

/** Each amount settles once, while the deal is live. What an ending leaves is refunded with the rest. */
function settlement(deal: Deal, step: Step, hasApprovedWork: boolean): Step["settled"] {
  if (step.settled || deal.ending) return step.settled;
  return hasApprovedWork ? "released" : "returned";
}

/**
 * A reply that became an item is never owed as well, even when its item is dropped. It is marked as left
 * unanswered or, once the deal has ended, goes to the person.
 */
function releaseReplies(deal: Deal, step: Step, count: Count): Deal {
  const dropped = new Set(
    count.items
      .filter(({ status }) => status === "stopped" || status === "not_needed")
      .map(({ member }) => member.replyId),
  );
  if (!isEachTime(step) || dropped.size === 0) return deal;
  const dismissed = deal.ending ? null : "The step that answers replies ended first.";
  return {
    ...deal,
    replies: deal.replies.map((reply) =>
      reply.takenBy === step.number && dropped.has(reply.id) ? { ...reply, takenBy: null, dismissed } : reply,
    ),
  };
}

function closed(deal: Deal, step: Step, count: Count, now: number): Deal {
  const { number } = step;
  const endings = count.items.map(({ member, status }) => ({
    member,
    status: status === "not_needed" || status === "stopped" ? status : null,
  }));
  const { done, skipped, not_needed, stopped } = count.counts;
  const standing = count.standing?.act;
  const quiet = standing && isUnsent(standing) ? withdrawAct(deal, number, standing) : deal;
  const shut = withStep(releaseReplies(quiet, step, count), number, {
    status: "closed",
    closedAt: now,
    endings,
    awaitsNote: false,
    tooBig: null,
    settled: settlement(deal, step, done > 0),
  });
  return number === 1 ? shut : withEdge(shut, "step_closed", { step: number, done, skipped, not_needed, stopped });
}

function mayClose(deal: Deal, step: Step): boolean {
  if (step.stopped) return true;
  if (isSwitchedOff(deal, step)) return false;
  return !!deal.ending || !(step.awaitsNote || (readsAsPlain(deal, step) && step.status === "open" && !step.outcome));
}

/** Whether only the clock still has work on a step. A send in flight does not change that. */
function isRunning(deal: Deal, step: Step, count: Count, now: number): boolean {
  const { counts, standing, items } = count;
  if (count.paused || step.awaitsNote || counts.held + counts.set_aside + counts.open > 0) return false;
  if (standing) return standing.status === "running";
  if (counts.waiting > 0 || count.grows || step.repeats?.until) return false;
  if (step.status === "running") return true;
  if (items.some(({ status, act }) => status === "running" && act?.state !== "approved")) return false;
  const due = dueOn(deal, step, now, { asPlanned: true });
  return due.length > 0 && due.every(({ at }) => at > now);
}

function settleStep(before: Deal, number: number, moment: Moment): Deal {
  const { now } = moment;
  const isOff = isSwitchedOff(before, stepAt(before, number));
  const deal = isOff ? withdrawStopped(before, number, moment) : tendItems(before, number, moment);
  const step = stepAt(deal, number);
  const count = state(deal, step, now);
  if (count.ended && mayClose(deal, step)) return closed(deal, step, count, now);
  if (isOff) return deal;
  if (count.changesAt !== null) moment.passed(count.changesAt);

  const status = isRunning(deal, step, count, now) ? "running" : "open";
  if (status === step.status || (deal.ending && status === "open")) return deal;
  const moved = withStep(deal, number, { status, settled: settlement(deal, step, true) });
  return withEdge(moved, status === "running" ? "step_running" : "step_reopened", { step: number });
}

/** The finish waits for every other step, and for replies. Once it is open, only a step can close it again. A job needs no verdict. */
function settleFinish(deal: Deal, finish: Step, now: number): Deal {
  if (isJob(deal))
    return deal.steps.every((step) => step === finish || step.status === "closed")
      ? ended(deal, "delivered", null)
      : deal;
  const isClear = deal.steps.every((step) => step === finish || isBehind(step));
  if (finish.status === "open")
    return isClear ? deal : withStep(deal, finish.number, { status: "upcoming", openedAt: null });
  const isAnswered = deal.replies.every((reply) => ["answered", "dismissed"].includes(replyState(deal, reply)));
  return isClear && isAnswered ? opened(deal, finish.number, now) : deal;
}

/** Opens, tends and closes the steps. A step reads only earlier ones, so one pass in order settles them all. */
export function settleSteps(before: Deal, moment: Moment): Deal {
  let deal = before;
  for (const { number, kind } of before.steps) {
    if (kind === "finish") return deal.ending ? deal : settleFinish(deal, stepAt(deal, number), moment.now);
    const step = stepAt(deal, number);
    if (step.status === "upcoming" && !deal.ending && isReached(deal, step)) deal = opened(deal, number, moment.now);
    if (isInPlay(stepAt(deal, number))) deal = settleStep(deal, number, moment);
  }
  return deal;
}
