import type { AddressKind } from "../../acts/block";
import { blockFor } from "../../acts/blocks";
import { LIMITS } from "../../limits";
import { answeredReplyId, findAct } from "../act";
import { addressesOf, reached } from "../addresses";
import { stepAt, withEdge, withReply } from "../change";
import { copiesOf } from "../copies";
import type { Act, Addressee, Deal, Member, Reply, Step, Thread } from "../deal";
import { stepsWatching, willActOn, withTrigger } from "../each-time";
import { isInvitation } from "../invitations";
import { hasLeft, isUnconfirmed } from "../item";
import { bareMember } from "../members";
import { peopleFor } from "../step";
import { findItem, state } from "../step-repeats";
import { takeResult } from "./take-result";

export interface Incoming {
  id: string;
  /** The act that it answers. */
  actId: string;
  from: string;
  via: AddressKind;
  thread: Thread | null;
  replyTo?: string | null;
  /** Everybody whom it went to, but for the bench. */
  recipients?: readonly Addressee[];
  /** A hash of its text, for the record. */
  textHash: string;
}

/** A reply to an answer belongs to the item whose act began the thread. */
function originOf(deal: Deal, step: Step, act: Act): { step: Step; key: string } {
  const replyId = answeredReplyId(act) ?? step.triggers.find(({ key }) => key === act.item)?.replyId;
  const earlier = deal.replies.find(({ id }) => id === replyId);
  return earlier
    ? { step: stepAt(deal, earlier.step), key: earlier.item }
    : { step, key: findAct(deal, act.update?.of ?? "")?.act.item ?? act.item };
}

/** Who wrote. People answer from other addresses, so the one recipient of a letter is taken to be its writer. */
function writerOf(deal: Deal, origin: { step: Step; key: string }, act: Act, { from, via }: Incoming): Member {
  const copy = copiesOf(act).find(({ address }) => address === from);
  if (copy)
    return {
      ...bareMember(origin.key, copy.name || "Somebody on the thread"),
      emails: [from],
      contactId: copy.contactId,
    };
  const member = findItem(state(deal, origin.step, deal.clock.at), origin.key)?.member;
  const candidates = member ? reached(deal, origin.step, member) : [];
  // Somebody may have been left out since a letter to all went to them.
  const hadIt = act.to.length > 1 ? peopleFor(deal, origin.step) : [];
  const known =
    [...candidates, ...hadIt].find((one) => addressesOf(one, via).includes(from)) ??
    (candidates.length === 1 && hadIt.length === 0 ? candidates[0] : undefined);
  const name =
    (act.to.find((to) => to.address === from) ?? (act.to.length === 1 ? act.to[0] : undefined))?.name ??
    "Somebody on the thread";
  const { day: _, ...writer } = known ?? bareMember(origin.key, name);
  return { ...writer, label: name };
}

/** Where an answer goes, and who else is on the thread. The mailbox that the reply came to is neither. */
function threadMembers(
  deal: Deal,
  act: Act,
  { from, replyTo = null, recipients = [] }: Incoming,
): Pick<Reply, "replyTo" | "others"> {
  const own = act.channel && deal.permissions[act.channel]?.label.toLowerCase();
  const others = recipients.filter(({ address }) => ![own, from, replyTo].includes(address));
  return {
    replyTo: replyTo === from || replyTo === own ? null : replyTo,
    others: [...new Map(others.map((one) => [one.address, one])).values()].slice(0, LIMITS.recipients - 1),
  };
}

/** A text or a call does not say what it answers, so it vouches for an act only if no other can have reached its writer. */
const mayAnswerAnother = (deal: Deal, act: Act, { via, from }: Incoming): boolean =>
  via === "phone" &&
  deal.steps.some(({ acts }) =>
    acts.some(
      (other) =>
        other.id !== act.id &&
        (hasLeft(other) || isUnconfirmed(other)) &&
        other.to.some(({ address }) => address === from),
    ),
  );

export function takeReply(before: Deal, incoming: Incoming): Deal {
  const found = findAct(before, incoming.actId);
  if (!found?.act.attempt || before.replies.some(({ id }) => id === incoming.id)) return before;
  // An update with no recipient went to the person, so whoever answers it is not the invitee.
  if (found.act.update && found.act.to.length === 0) return before;
  const { id, actId, from, via } = incoming;
  const { act } = found;
  const thread = { references: [], providerThread: null, ...incoming.thread, subject: act.subject };

  // A reply proves that the act went. A call or an invitation that is still under way will report for itself.
  const provesIt = act.state === "sending" ? !blockFor(act.tool).settlesAnswer : act.failure?.kind === "unconfirmed";
  const outcome = isInvitation(act) ? "awaiting" : "done";
  const deal =
    provesIt && !mayAnswerAnother(before, act, incoming)
      ? takeResult(before, actId, { outcome, messageId: thread.references.at(-2) })
      : before;

  const origin = originOf(deal, stepAt(deal, found.step.number), act);
  const writer = writerOf(deal, origin, act, incoming);
  const field = via === "email" ? "emails" : "phones";
  const { replyTo, others } = threadMembers(deal, act, incoming);
  const trigger = { ...writer, key: id, of: origin.key, replyId: id, [field]: [replyTo ?? from] };
  const watchers = stepsWatching(deal, origin.step.number, trigger, deal.clock.at);
  const reply: Reply = {
    id,
    step: origin.step.number,
    item: origin.key,
    actId,
    label: writer.label,
    from: { name: writer.label, address: from, contactId: writer[field].includes(from) ? writer.contactId : null },
    replyTo,
    others,
    via,
    thread,
    at: deal.clock.at,
    readsAs: null,
    values: {},
    dismissed: null,
    takenBy: null,
  };
  const received = withEdge(
    { ...deal, replies: [...deal.replies, reply] },
    "reply_received",
    { step: reply.step, reply_id: id },
    incoming.textHash,
  );
  const takenBy = watchers.find((watcher) => willActOn(received, watcher, trigger))?.number ?? null;
  return watchers.reduce((next, watcher) => withTrigger(next, watcher, trigger), withReply(received, id, { takenBy }));
}
