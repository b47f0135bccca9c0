import { isAside, mediumOf } from "./act";
import type { Act, CappedChannel, Deal, Rules, Step } from "./deal";
import { localDay, localInstant } from "./local-time";
import { FIRST_HOUR } from "./schedule";
import { isEachTime, toolOf } from "./step";
import { DAY } from "./time";

/** The cap that bears on an act, or on one that a step has yet to get. A cap of 0 also holds those that it does not count. */
export function capOn(deal: Deal, step: Step, act: Act | null) {
  const channel = mediumOf(act ?? { tool: toolOf(step) ?? "work" }) as CappedChannel;
  const cap: number | null | undefined = deal.rules.caps[channel];
  return { channel, cap: cap ?? null, counts: cap !== undefined && !(act && isAside(act)) && !isEachTime(step) };
}

/** Emails and posts that are over the cap go at midnight, and texts and calls at 8:00. */
export const nextAllowance = ({ timezone }: Rules, channel: CappedChannel, after: number): number =>
  localInstant(timezone, localDay(timezone, after) + 1, channel === "text" || channel === "call" ? FIRST_HOUR : 0);

/** The agents' mailbox serves every time zone, so its days are UTC's. */
export const mailboxDay = (instant: number): number => Math.floor(instant / DAY);

/** What one person has sent on their own calendar day, by channel, and through the agents' mailbox on its day. */
export interface Tally {
  day: number;
  sent: Record<string, number>;
  mailbox?: { day: number; sent: number };
}

/** A copy of a stored tally, as it stands now. One from a later date is kept, so that a new time zone starts no day early. */
export function tallyOn(stored: Tally | null, timezone: string, now: number): Required<Tally> {
  const today = localDay(timezone, now);
  const { day, sent } = stored && stored.day >= today ? stored : { day: today, sent: {} };
  const byMailbox = stored?.mailbox?.day === mailboxDay(now) ? stored.mailbox.sent : 0;
  return { day, sent: { ...sent }, mailbox: { day: mailboxDay(now), sent: byMailbox } };
}

/** The agents' mailbox as one person finds it: the most recipients of a day, and how much of today's is gone. */
export interface MailboxShare {
  limit: number;
  sent: number;
}

/** One person may use nine tenths of what the others have left, so that nobody takes the whole day. */
export function mailboxShare(limit: number, sentByAll: number, sentByThem: number): MailboxShare {
  const mostOf = (left: number) => Math.ceil((9 * left) / 10);
  const room = Math.min(limit - sentByAll, mostOf(limit - sentByAll + sentByThem) - sentByThem);
  return { limit: mostOf(limit), sent: mostOf(limit) - room };
}
