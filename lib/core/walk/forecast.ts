import { groupedBy } from "../group";
import { accountOf, isCleared, latestActs } from "./act";
import { capOn, type MailboxShare, mailboxDay, nextAllowance } from "./caps";
import { everybodyOn } from "./copies";
import { type Act, AGENT_MAILBOX, type CappedChannel, type Deal, type Rules, type Step } from "./deal";
import { isApproved, nextInLine, sendsDue, undelayed } from "./due";
import type { Item } from "./item";
import { localDay } from "./local-time";
import { firstKey, notBefore } from "./more";
import { type Planned, playQueue, type Queued, type Quota } from "./send-queue";
import { timetableOf } from "./send-time";
import { sourceOf } from "./sources";
import { isDated, isInPlay, isSwitchedOff, toolOf } from "./step";
import { state } from "./step-repeats";
import { DAY, NEVER } from "./time";

/** What bears on a person's sends from outside any one deal. */
export interface Outlook {
  now: number;
  rules: Rules;
  /** Their deals that have something allowed and unsent, all advanced to `now`. */
  deals: readonly Deal[];
  /** What they have sent today, by channel. */
  sentToday: Readonly<Record<string, number>>;
  mailbox: MailboxShare | null;
}

/** When an item goes, if that is known. One that is not allowed yet is timed as if Allow came now. */
export type Forecast = (step: Step, item: string) => Planned | undefined;

function quotasOf({ now, rules, sentToday, mailbox }: Outlook) {
  const dayOf = (instant: number) => localDay(rules.timezone, instant);
  const caps = new Map<string, Quota>();
  for (const [channel, limit] of Object.entries(rules.caps)) {
    const retryAt = (instant: number) => nextAllowance(rules, channel as CappedChannel, instant);
    if (limit) caps.set(channel, { limit, taken: new Map([[dayOf(now), sentToday[channel] ?? 0]]), dayOf, retryAt });
  }
  const shared: Quota | null = mailbox && {
    limit: Math.max(1, mailbox.limit),
    byRecipient: true,
    taken: new Map([[mailboxDay(now), mailbox.sent]]),
    dayOf: mailboxDay,
    retryAt: (instant) => (mailboxDay(instant) + 1) * DAY,
  };
  return { caps, shared };
}

type Quotas = ReturnType<typeof quotasOf>;

function queued(deal: Deal, step: Step, key: string, act: Act | null, order: number, { caps, shared }: Quotas): Queued {
  const { channel, counts } = capOn(deal, step, act);
  const byMailbox = !!act?.channel && accountOf(deal, act) === AGENT_MAILBOX && ["email", "calendar"].includes(channel);
  const quotas = [counts && caps.get(channel), byMailbox && shared].filter((quota) => !!quota);
  const now = deal.clock.at;
  return {
    key: `${step.id} ${key}`,
    at: act ? Math.max(now, undelayed(act)) : now,
    recipients: act ? everybodyOn(act).length : 1,
    allowed: act?.approval ?? { at: now + 1, order },
    // A retry has its place in the day of its first attempt.
    quotas: (at) => (act?.attempt && act.attempt.day === localDay(deal.rules.timezone, at) ? [] : quotas),
    dueAfter: (instant) => instant,
  };
}

/** Each recipient's dates go in order, so a date joins the queue only once the one before it has gone. */
function datesInTurn(deal: Deal, step: Step, items: Item[], queuedFor: (item: Item) => Queued): Queued[] {
  const now = deal.clock.at;
  const { take, timeOf } = timetableOf(deal, step, state(deal, step, now).items, now);
  const datesOf = groupedBy(items, ({ member }) => [member.of]);

  function dateAt(dates: Item[], index: number): Queued | undefined {
    const item = dates[index];
    if (!item) return undefined;
    return Object.assign(queuedFor(item), {
      at: Math.max(now, timeOf(item)),
      dueAfter: (until: number) => timeOf(item, { until, cause: "cap" }),
      gone(at: number) {
        take(item, at);
        return dateAt(dates, index + 1);
      },
    });
  }
  return [...datesOf.values()].flatMap((dates) => dateAt(dates, 0) ?? []);
}

const isToCome = (step: Step, item: Item): boolean =>
  item.status === "held" || (isDated(step) && (item.status === "open" || item.status === "waiting"));

function sendsOn(deal: Deal, step: Step, quotas: Quotas, withUnallowed: boolean): Queued[] {
  if (!isInPlay(step) || !toolOf(step) || isSwitchedOff(deal, step) || capOn(deal, step, null).cap === 0) return [];
  const now = deal.clock.at;
  const { items } = state(deal, step, now);
  const ready = items.filter((item) =>
    item.act && isApproved(item) ? isCleared(deal, item.act) : withUnallowed && isToCome(step, item),
  );
  const inLine = nextInLine(deal, step, ready, now);
  const places = new Map(inLine.map((item, index) => [item, step.number * items.length + index]));
  const queuedFor = (item: Item) => queued(deal, step, item.member.key, item.act, places.get(item) ?? 0, quotas);
  if (isDated(step)) return datesInTurn(deal, step, inLine, queuedFor);
  return inLine.map((item) => {
    const send = queuedFor(item);
    const timed = (firstGoesAt?: number) => Math.max(send.at, notBefore(deal, step, item.member, firstGoesAt));
    const source = timed() === NEVER ? sourceOf(deal, step) : undefined;
    const follows = source && { key: `${source.id} ${firstKey(source, item.member)}`, dueAfter: timed };
    return follows ? { ...send, follows } : { ...send, at: timed() };
  });
}

function sendsOf(deal: Deal, quotas: Quotas, withUnallowed: boolean): Queued[] {
  const answers = sendsDue(deal, deal.clock.at)
    .filter(({ step, act, item }) => !item && capOn(deal, step, act).cap !== 0)
    .map(({ step, act }) => queued(deal, step, act.item, act, 0, quotas));
  return [...answers, ...deal.steps.flatMap((step) => sendsOn(deal, step, quotas, withUnallowed))];
}

function play(outlook: Outlook, more: (quotas: Quotas) => Queued[], except?: Deal): Map<string, Planned> {
  if (outlook.rules.sendingPaused) return new Map();
  const quotas = quotasOf(outlook);
  const others = outlook.deals.filter(({ id }) => id !== except?.id);
  return playQueue([...others.flatMap((deal) => sendsOf(deal, quotas, false)), ...more(quotas)]);
}

/** What is allowed is timed by itself, so that its dates hold whether or not the rest ever is. */
export function forecastOf(deal: Deal, outlook: Outlook): Forecast {
  const allowed = play(outlook, (quotas) => sendsOf(deal, quotas, false), deal);
  let supposed: Map<string, Planned> | undefined;
  return (step, item) => {
    const key = `${step.id} ${item}`;
    if (latestActs(step).get(item)?.state === "approved") return allowed.get(key);
    supposed ??= play(outlook, (quotas) => sendsOf(deal, quotas, true), deal);
    return supposed.get(key);
  };
}

/** When the last of so many more sends would go, if they were all allowed now. Null while nothing can. */
export function lastOfMore(outlook: Outlook, channel: CappedChannel, count: number): number | null {
  if (outlook.rules.caps[channel] === 0) return null;
  const more = ({ caps }: Quotas) =>
    Array.from({ length: count }, (_, order): Queued => {
      const quotas = [caps.get(channel)].filter((quota) => !!quota);
      const allowed = { at: outlook.now + 1, order };
      return { key: `${order + 1}`, at: outlook.now, allowed, quotas: () => quotas, dueAfter: (instant) => instant };
    });
  return play(outlook, more).get(`${count}`)?.at ?? null;
}
