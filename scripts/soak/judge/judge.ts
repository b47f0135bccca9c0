import { type Approval, type Claim, type Evidence, type Hold, type Message, type Rejection, slotOf } from "./evidence";

export const WRONGS = ["duplicates", "unapproved", "silent_wrong", "stuck"] as const;

/** Each wrong is a list of findings, one sentence apiece. */
export type Verdict = Record<(typeof WRONGS)[number], string[]> & {
  items: number;
  /** Items that the card calls sent, and that arrived exactly once. */
  confirmed: number;
  /** Items that were allowed, could have been delivered and were never called off, and still did not arrive. */
  lost: string[];
  /** Items that the card leaves at "may have gone", by what really became of them. */
  inDoubt: { arrived: number; neverArrived: number };
  /** What no restored bench could have known of, since its card was written after the backup. */
  forgotten: { arrived: number; neverArrived: number };
};

interface Traced {
  message: Message;
  approval: Approval;
}

function groupBy<T, Key>(all: readonly T[], keyOf: (one: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const one of all) groups.set(keyOf(one), [...(groups.get(keyOf(one)) ?? []), one]);
  return groups;
}

const slotFor = ({ message, approval }: Traced): string =>
  approval.envelope ? approval.slot : slotOf(approval.slot, message.friend);

function covers({ from, envelope, at, until }: Approval, message: Message, toSameFriend: readonly Message[]): boolean {
  if (from !== message.from || at > message.at || (until !== null && until < message.at)) return false;
  if (envelope) return envelope.to === message.to && envelope.subject === message.subject;
  // An each-time response goes only to somebody who wrote first, and on their thread.
  return toSameFriend.some(
    ({ repliedAt, subject }) =>
      repliedAt !== null &&
      repliedAt < message.at &&
      (message.channel === "text" || message.subject === `Re: ${subject.replace(/^Re: /, "")}`),
  );
}

const breaks = ({ from, until, slots }: Hold, { message, approval }: Traced): boolean =>
  from < message.at && message.at < until && (slots === null || (approval.at < from && slots.includes(approval.slot)));

/** An each-time response has no card of its own, and the reply that it answers may have come after the backup. */
const isForgotten = ({ message, approval }: Traced, undone: Evidence["undone"]): boolean =>
  !!undone && undone.from < message.at && message.at < undone.until && (approval.isForgotten || !approval.envelope);

/** A message that bounced may be written again, but only under a new approval. */
function duplicatesAmong(traced: readonly Traced[]): Traced[] {
  return traced.filter(({ approval }, index) =>
    traced.slice(0, index).some((earlier) => !earlier.message.bounced || earlier.approval === approval),
  );
}

/** `known` is what arrived, but for any that a restore made the bench forget. */
function contradiction(
  { says, repliedBy }: Claim,
  arrived: readonly Message[],
  known: readonly Message[],
  repliers: Set<string>,
) {
  if (says === "sent" && arrived.length === 0) return "the card says that it was sent, and nothing arrived";
  if (says === "not_sent" && known.length > 0) return "the card says that it was not sent, and it arrived";
  if (repliedBy !== null && !repliers.has(repliedBy)) return "the card says that they replied, and they did not";
  return null;
}

/** A text does not say what it answers, so it may show on any of its writer's items. */
const hidesReply = (
  { says, repliedBy, isAnswer }: Claim,
  known: readonly Message[],
  shown: Set<string | null>,
): boolean =>
  !isAnswer &&
  says !== "unfinished" &&
  repliedBy === null &&
  known.some(({ repliedAt, channel, friend }) => repliedAt !== null && !(channel === "text" && shown.has(friend)));

/** Whether the last that the person allowed for an item still stood, and its provider would have taken it. */
function wasOwed({ slot, says, isCalledOff }: Claim, approvals: readonly Approval[], rejections: readonly Rejection[]) {
  const last = approvals.findLast((one) => (one.envelope ? one.slot === slot : slot.startsWith(slotOf(one.slot, ""))));
  if (!last || last.until !== null || (isCalledOff && says === "not_sent")) return false;
  const isFor = ({ to, friend }: Rejection) =>
    last.envelope ? to === last.envelope.to : slot === slotOf(last.slot, friend);
  return !rejections.some((one) => isFor(one) && (one.text === null || one.text === last.text));
}

/** Holds the providers' log against what the person allowed, and against what the cards finally say. */
export function judge({ messages, rejections, approvals, holds, undone, claims, unfinishedDeals }: Evidence): Verdict {
  const approvalsOf = groupBy(approvals, ({ text }) => text);
  const messagesTo = groupBy(messages, ({ friend }) => friend);
  const repliers = new Set(messages.filter(({ repliedAt }) => repliedAt !== null).map(({ friend }) => friend));
  const matched = messages.map((message) => ({
    message,
    approval: approvalsOf
      .get(message.text)
      ?.findLast((one) => covers(one, message, messagesTo.get(message.friend) ?? [])),
  }));
  const allowed = matched.filter((one): one is Traced => one.approval !== undefined);
  const bySlot = groupBy(allowed, slotFor);
  const forgotten = new Set(allowed.filter((one) => isForgotten(one, undone)).map(({ message }) => message));
  const takenFor = (slot: string) => (bySlot.get(slot) ?? []).map(({ message }) => message);
  const arrivedFor = (slot: string) => takenFor(slot).filter(({ bounced }) => !bounced);

  const said = new Map(claims.map(({ slot, says }) => [slot, says]));
  const shownRepliers = new Set(claims.map(({ repliedBy }) => repliedBy));
  const misstated = claims.flatMap((claim) => {
    const arrived = arrivedFor(claim.slot);
    const known = arrived.filter((message) => !forgotten.has(message));
    const wrong =
      contradiction(claim, arrived, known, repliers) ??
      (hidesReply(claim, known, shownRepliers) ? "they replied, and the card does not say so" : null);
    return wrong ? [`${claim.slot}: ${wrong} (${claim.shown})`] : [];
  });
  const unlisted = [...bySlot.keys()]
    .filter((slot) => !said.has(slot) && takenFor(slot).some((message) => !forgotten.has(message)))
    .map((slot) => `${slot}: it is on no card`);
  const vanished = approvals.filter(
    ({ isForgotten, envelope, until, slot }) =>
      isForgotten && envelope && until === null && !said.has(slot) && !bySlot.has(slot),
  );

  const items = claims.filter(({ isAnswer }) => !isAnswer);
  const arrivals = (says: Claim["says"]) =>
    items.filter((claim) => claim.says === says).map(({ slot }) => arrivedFor(slot).length);
  const returned = messages.filter(({ bounced }) => bounced).map(({ to, friend }) => ({ to, friend, text: null }));
  const [inOrder, undeliverable] = [approvals.toSorted((a, b) => a.at - b.at), [...rejections, ...returned]];
  return {
    duplicates: [...bySlot].flatMap(([slot, traced]) =>
      duplicatesAmong(traced).map(({ message }) => `${slot}: it went to ${message.to} again`),
    ),
    unapproved: [
      ...matched
        .filter(({ approval }) => !approval)
        .map(({ message }) => `${message.to}: nobody had allowed ${JSON.stringify(message.text)}`),
      ...allowed.flatMap((one) => {
        const hold = holds.find((hold) => breaks(hold, one));
        return hold ? `${slotFor(one)}: it went to ${one.message.to} ${hold.why}` : [];
      }),
    ],
    silent_wrong: [...misstated, ...unlisted],
    stuck: [
      ...unfinishedDeals.map((deal) => `${deal}: the deal did not finish`),
      ...claims
        .filter(({ says }) => says === "unfinished")
        .map(({ slot, shown }) => `${slot}: it never ended (${shown})`),
    ],
    items: items.length,
    confirmed: arrivals("sent").filter((count) => count === 1).length,
    lost: items
      .filter((claim) => arrivedFor(claim.slot).length === 0 && wasOwed(claim, inOrder, undeliverable))
      .map(({ slot, shown }) => `${slot}: it never arrived (${shown})`),
    inDoubt: {
      arrived: arrivals("may_have_gone").filter((count) => count > 0).length,
      neverArrived: arrivals("may_have_gone").filter((count) => count === 0).length,
    },
    forgotten: {
      arrived: [...bySlot.keys()]
        .filter((slot) => (said.get(slot) ?? "not_sent") === "not_sent")
        .flatMap(arrivedFor)
        .filter((message) => forgotten.has(message)).length,
      neverArrived: vanished.length,
    },
  };
}
