import type { Channel } from "../acts/block";
import { faceHash, findAct, mediumOf } from "./act";
import { addressesBehind, isAt, pickedIn } from "./addresses";
import { advance } from "./advance";
import { capOn, type MailboxShare, mailboxDay, nextAllowance } from "./caps";
import { moveAct, stepAt, withAct } from "./change";
import { everybodyOn } from "./copies";
import { type Act, AGENT_MAILBOX, type CappedChannel, type Copy, type Deal, type Recipient } from "./deal";
import { withMissedChanges } from "./decisions/missed-changes";
import { failAct, withRemark } from "./decisions/take-result";
import { attemptsUnderWay, type Due, sendsDue } from "./due";
import { isJob } from "./job";
import { isLeftOut } from "./left-out";
import { localDay } from "./local-time";
import { windowEnd } from "./results";
import { threadFor } from "./situation";
import { isExtra } from "./step";
import { findItem, state } from "./step-repeats";
import { DAY, MINUTE } from "./time";

export const DOUBT_AFTER = 10 * MINUTE;

/** On one account, in one process. A deal begins no more than that, so the rest of its list can still be stopped. */
export const MOST_UNDER_WAY = 16;

/** What lies outside the deal and bears on whether an act may leave. */
export interface Gate {
  /** How many of the person's sends on a channel have gone today, or wait elsewhere and were approved before this one. */
  takenBefore(channel: CappedChannel, act: Act): number;
  /** Null where it has no limit. */
  mailbox: MailboxShare | null;
  isBounced(address: string): boolean;
  optOutReason(channel: Channel, address: string): string | null;
  /** The bench's own mail domain. */
  ownDomain: string;
}

export const OPEN_GATE: Gate = {
  takenBefore: () => 0,
  mailbox: null,
  isBounced: () => false,
  optOutReason: () => null,
  ownDomain: "",
};

/** A follow-up for silence leaves only once the mailbox that a reply would come to has been read past its window. */
function isMailboxRead(deal: Deal, { step, item }: Due, readUpTo: ReadonlyMap<string, number>): boolean {
  if (step.only_if?.outcome !== "no_reply" || !item || readUpTo.size === 0) return true;
  const test = step.only_if;
  const source = stepAt(deal, test.step);
  const count = state(deal, source, deal.clock.at);
  const own = findItem(count, item.member.key) ?? findItem(count, item.member.of ?? "");
  return (own ? [own] : count.items).some((quiet) => {
    const read = readUpTo.get(quiet.act?.approval?.account ?? "");
    return quiet.status === "done" && (read === undefined || read >= windowEnd(deal, source, quiet, test));
  });
}

/** The acts whose time has come, in the order of their approval. `readUpTo` has each polled mailbox. */
export function dueNow(deal: Deal, readUpTo: ReadonlyMap<string, number> = new Map()): Due[] {
  const now = deal.clock.at;
  const approved = ({ act }: Due) => act.approval ?? { at: 0, order: 0 };
  return sendsDue(deal, now)
    .filter((due) => due.at <= now && isMailboxRead(deal, due, readUpTo))
    .sort((a, b) => approved(a).at - approved(b).at || approved(a).order - approved(b).order);
}

export const roomToSend = (deal: Deal): number => Math.max(0, MOST_UNDER_WAY - attemptsUnderWay(deal).length);

/** The deal as if an attempt had not begun, so that its act can be checked again. Null if it would not be due at all. */
export function dueAgain(before: Deal, actId: string): { deal: Deal; due: Due } | null {
  const found = findAct(before, actId);
  if (found?.act.state !== "sending") return null;
  const deal = advance(withAct(before, found.step.number, actId, { state: "approved" }), before.clock.at);
  const due = sendsDue(deal, deal.clock.at).find(({ act }) => act.id === actId);
  return due ? { deal, due } : null;
}

const NOT_PICKED = "the bench does not write to its own domain unless you picked the address";

/** A row is the person's own pick, but for a job's, whose address their assistant gave. */
const isOursUnpicked = (deal: Deal, to: Recipient, { ownDomain }: Gate): boolean =>
  !to.contactId &&
  to.address.endsWith(`@${ownDomain}`) &&
  (isJob(deal) || !pickedIn(deal).some((one) => isAt(one, to)));

function refusalAtGate(deal: Deal, due: Due, gate: Gate): { reason: string; badAddresses: string[] } | null {
  const medium = mediumOf(due.act);
  const behind = addressesBehind(deal, due.step, due.item?.member, due.act);
  const optOut = medium && behind.map((address) => gate.optOutReason(medium, address)).find(Boolean);
  if (optOut) return { reason: optOut, badAddresses: behind };
  const bounced = due.act.to.map((to) => to.address).filter(gate.isBounced);
  if (bounced.length) return { reason: "the address has bounced before", badAddresses: bounced };
  const ours = due.act.to.filter((to) => isOursUnpicked(deal, to, gate)).map((to) => to.address);
  return ours.length ? { reason: NOT_PICKED, badAddresses: ours } : null;
}

/** What bars a copy binds that address alone, and the letter goes without it. */
function whyNoCopy(deal: Deal, copy: Copy, gate: Gate): string | null {
  const { address, source } = copy;
  const theirs = pickedIn(deal).filter((one) => isAt(one, copy));
  if (theirs.length > 0 && theirs.every((one) => isLeftOut(deal, one))) return "you left them out";
  if (gate.isBounced(address)) return "the address has bounced before";
  if (source !== "person" && isOursUnpicked(deal, copy, gate)) return NOT_PICKED;
  return gate.optOutReason("email", address);
}

export interface Dispatched {
  deal: Deal;
  /** The acts whose attempts must be stored, and then carried out. */
  leaving: Act[];
  /** What they add to the person's tally, and to the mailbox's. */
  took: Partial<Record<CappedChannel | "mailbox", number>>;
}

/** Checks each due act again as it leaves, and begins its attempt. Only the first `room` may leave; the gate knows their addresses. */
export function dispatch(before: Deal, due: readonly Due[], room: number, gate: Gate): Dispatched {
  const now = before.clock.at;
  const today = localDay(before.rules.timezone, now);
  const mailbox = gate.mailbox ?? { limit: Number.POSITIVE_INFINITY, sent: 0 };
  const result: Dispatched = { deal: before, leaving: [], took: {} };
  const take = (what: keyof Dispatched["took"], count = 1) => {
    result.took[what] = (result.took[what] ?? 0) + count;
  };

  for (const [index, one] of due.entries()) {
    const { step, act } = one;
    const { channel, cap, counts: isCapped } = capOn(before, step, act);
    const isTaken = act.attempt?.day === today;
    const counts = isCapped && !isTaken;
    const byMailbox = act.approval?.account === AGENT_MAILBOX && !isTaken;
    // A letter to more people than a whole day allows takes a whole day, or it would never go.
    const letters = Math.max(1, Math.min(everybodyOn(act).length, mailbox.limit));
    const refusal = index < room ? refusalAtGate(before, one, gate) : null;
    const takenBack = index < room && act.attempt && withMissedChanges(result.deal, step, act);
    const wait = (until: number) =>
      moveAct(result.deal, step.number, act, "act_deferred", { delay: { until, cause: "cap" } });

    if (takenBack) {
      result.deal = takenBack;
    } else if (refusal) {
      result.deal = failAct(result.deal, step.number, act, { kind: "item", ...refusal });
    } else if (
      cap === 0 ||
      (counts && cap !== null && gate.takenBefore(channel, act) + (result.took[channel] ?? 0) >= cap)
    ) {
      result.deal = wait(nextAllowance(before.rules, channel, now));
    } else if (byMailbox && mailbox.sent + (result.took.mailbox ?? 0) + letters > mailbox.limit) {
      result.deal = wait((mailboxDay(now) + 1) * DAY);
    } else if (index >= room) {
      break;
    } else if (act.approval?.hash !== faceHash(before, act)) {
      result.deal = moveAct(result.deal, step.number, act, "act_returned", {
        state: "held",
        approval: null,
        delay: null,
        filedAt: now,
      });
    } else {
      // One more message can be written before the one that it follows has gone, and so before there is a thread.
      const thread = (isExtra(step) && one.item && threadFor(before, step, one.item.member)) || act.thread;
      const attempt = {
        number: (act.attempt?.number ?? 0) + 1,
        paced: act.attempt?.paced ?? 0,
        at: now,
        day: today,
        doubtAt: now + DOUBT_AFTER,
        spentRefs: act.attempt?.spentRefs ?? [],
      };
      const withheld: string[] = [];
      for (const copy of act.cc) {
        const why = whyNoCopy(before, copy, gate);
        if (!why) continue;
        withheld.push(copy.address);
        result.deal = withRemark(result.deal, act.id, `No copy went to ${copy.name || copy.address}: ${why}.`);
      }
      result.deal = moveAct(result.deal, step.number, act, "act_attempted", {
        state: "sending",
        attempt,
        delay: null,
        thread,
        withheld,
      });
      result.leaving.push({ ...act, attempt, thread, withheld });
      if (counts) take(channel);
      if (byMailbox) take("mailbox", letters);
    }
  }
  return result;
}

/** Attempts with no result in time are read back, never sent again. If the read-back is lost too, they come round once more. */
export function takeDoubts(before: Deal): { deal: Deal; inDoubt: Act[] } {
  const now = before.clock.at;
  const overdue = attemptsUnderWay(before).filter(({ act }) => (act.attempt?.doubtAt ?? now) <= now);
  const deal = overdue.reduce(
    (next, { step, act }) =>
      withAct(next, step.number, act.id, { attempt: act.attempt && { ...act.attempt, doubtAt: now + DOUBT_AFTER } }),
    before,
  );
  return { deal, inDoubt: overdue.map(({ act }) => act) };
}
