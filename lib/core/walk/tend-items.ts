import { awaitsCarryOn, brokenAccountOf, isAnswer, NOTHING_KNOWN } from "./act";
import { addressesOf, reachOf } from "./addresses";
import { moveAct, stepAt, withdrawAct, withStep } from "./change";
import type { Act, Deal, Step } from "./deal";
import { withoutBooking } from "./decisions/change-booking";
import { dueOn } from "./due";
import { performStanding } from "./each-time";
import { isCalledOff } from "./invitations";
import { awaitsAccount, hasEnded, mightStillGo, TIME_HAS_PASSED } from "./item";
import { isRow } from "./rows";
import { withSkip } from "./skip";
import { blockOf, standsBeside } from "./step";
import { decidable, state } from "./step-repeats";
import { stopsWith } from "./stops";
import { DAY, type Moment, NEVER, WORLD_DAYS } from "./time";

// What the bench does to a step's items by itself.

type Rule = (deal: Deal, step: Step, moment: Moment) => Deal;

const WEEK = WORLD_DAYS * DAY;

/** An item that is no longer needed, or was stopped, must not leave an act behind that could still go. */
const withdrawEnded: Rule = (deal, step, { now }) =>
  decidable(state(deal, step, now)).reduce(
    (next, item) =>
      item.act && hasEnded(item) && mightStillGo(item.act) ? withdrawAct(next, step.number, item.act) : next,
    deal,
  );

/** Why time alone has made an act fail: its answer never came, or it names a time that has passed. */
function whyExpired(act: Act, moment: Moment): string | null {
  if (mightStillGo(act)) return moment.passed(act.expiresAt ?? NEVER) ? TIME_HAS_PASSED : null;
  const isAwaited = act.state === "awaiting" && !isAnswer(act);
  return isAwaited && moment.passed((act.sent?.at ?? 0) + WEEK) ? `no answer in ${WORLD_DAYS} days` : null;
}

const expireActs: Rule = (deal, step, moment) =>
  step.acts.reduce((next, act) => {
    const reason = whyExpired(act, moment);
    if (!reason) return next;
    const failure = { kind: "item" as const, reason, at: moment.now, badAddresses: [] };
    return moveAct(next, step.number, act, "act_failed", { state: "failed", delay: null, failure });
  }, deal);

/** A deal that was called off takes no more bookings. */
const closeInvitations: Rule = (deal, step) =>
  isCalledOff(deal) && blockOf(step)?.yesIsBooking
    ? step.acts
        .filter((act) => act.state === "awaiting")
        .reduce((next, act) => withoutBooking(next, act.id, "person"), deal)
    : deal;

/** One address gets one message, however many on the list share it. */
const skipShared: Rule = (deal, step, { now }) => {
  const kind = blockOf(step)?.address;
  const { items, counts } = state(deal, step, now);
  if (!kind || counts.open === 0 || reachOf(step) !== "each" || standsBeside(step)) return deal;
  const first = new Map<string, string>();
  return items.reduce((next, { member, status, act }) => {
    const address = act?.to[0]?.address ?? addressesOf(member, kind)[0];
    if (!address || member.replyId || isRow(member) || (status !== "open" && !act)) return next;
    const slot = member.day ? `${member.day} ${address}` : address;
    const sharer = first.get(slot);
    if (sharer === undefined) first.set(slot, member.label);
    if (sharer === undefined || status !== "open") return next;
    return withSkip(next, step.number, member.key, `shares an address with ${sharer}, which gets one message`, "bench");
  }, deal);
};

/** Nothing carries work out, so approved work is done when its time comes. */
const finishWork: Rule = (deal, step, moment) =>
  step.kind !== "work"
    ? deal
    : dueOn(deal, step, moment.now).reduce(
        (next, { act, at }) =>
          moment.passed(at)
            ? moveAct(next, step.number, act, "work_done", {
                state: "done",
                sent: { ...NOTHING_KNOWN, at: moment.now },
              })
            : next,
        deal,
      );

/** After the ending an item waits only so long for the person: to mend its account, or to allow it again. */
function givenUpAt(deal: Deal, act: Act, endedAt: number): number | null {
  if (act.state === "held") return Math.max(act.filedAt, endedAt) + WEEK;
  if (awaitsCarryOn(deal, act)) return Math.max(deal.heldByRestore ?? 0, endedAt) + 2 * WEEK;
  const broken = brokenAccountOf(deal, act);
  return broken && (act.state === "approved" || awaitsAccount(act)) ? Math.max(broken.at, endedAt) + WEEK : null;
}

/** A failure after the ending would wait for ever on an agent who has gone, so it is skipped here. */
const skipAfterEnding: Rule = (deal, step, moment) => {
  const { ending } = deal;
  if (!ending) return deal;
  const count = state(deal, step, moment.now);
  return decidable(count).reduce((next, item) => {
    if (hasEnded(item)) return next;
    const { key } = item.member;
    if (item.fault && item.fault.kind !== "account")
      return withSkip(next, step.number, key, item.fault.reason, "bench");
    const limit = item.act && givenUpAt(deal, item.act, ending.at);
    if (!limit || !moment.passed(limit)) return next;
    if (item.act?.state !== "held" && !awaitsCarryOn(deal, item.act))
      return withSkip(next, step.number, key, "the account was not reconnected in time", "bench");
    return withStep(next, step.number, { stops: stopsWith(stepAt(next, step.number), [key]) });
  }, deal);
};

const RULES: Rule[] = [
  closeInvitations,
  expireActs,
  skipShared,
  (deal, step, { now }) => performStanding(deal, step, now),
  finishWork,
  skipAfterEnding,
  withdrawEnded,
];

export function tendItems(deal: Deal, number: number, moment: Moment): Deal {
  const tended = RULES.reduce((next, rule) => rule(next, stepAt(next, number), moment), deal);
  // One rule can make work for another: a skip opens the next item at pace `after_each`.
  return tended === deal ? deal : tendItems(tended, number, moment);
}

export const withdrawStopped = (deal: Deal, number: number, moment: Moment): Deal =>
  withdrawEnded(deal, stepAt(deal, number), moment);
