import { groupedBy } from "../group";
import { memoized } from "../memoized";
import { answerKey, latestActs } from "./act";
import { stepAt } from "./change";
import type { Act, Deal, Member, Reply, Step } from "./deal";
import { awaitsAccount } from "./item";
import { rootKey } from "./left-out";
import { chainOf } from "./step";

export type ReplyState = "owed" | "answer_held" | "answered" | "dismissed";

export const answerTo = (deal: Deal, reply: Reply): Act | null =>
  latestActs(stepAt(deal, reply.step)).get(answerKey(reply)) ?? null;

/** An answer that is sent back, denied or fails leaves its reply owed again. */
export function replyState(deal: Deal, reply: Reply): ReplyState {
  const answer = answerTo(deal, reply);
  if (answer?.state === "held") return "answer_held";
  if (reply.takenBy !== null || (answer && (answer.failure === null || awaitsAccount(answer)))) return "answered";
  return reply.dismissed === null ? "owed" : "dismissed";
}

/** The replies that the agent must answer or dismiss. Once the deal has ended they are the person's. */
export const owedReplies = (deal: Deal): Reply[] =>
  deal.ending ? [] : deal.replies.filter((reply) => replyState(deal, reply) === "owed");

/** Replies by their item's key, by the member whom a dated item is for, and by the contact who wrote them. */
const repliesBy = memoized((replies: readonly Reply[]) =>
  groupedBy(replies, ({ item, from }) => new Set([item, rootKey({ key: item }), from.contactId ?? item])),
);

/** The replies on an item's own thread: to its act, to a later step of its chain, or to an earlier one after it went. */
export function repliesOnThread(deal: Deal, step: Step, member: Member, sentAt: number): Reply[] {
  return (repliesBy(deal.replies).get(member.key) ?? []).filter(
    (reply) =>
      chainOf(deal, reply.step).includes(step.number) ||
      (reply.at >= sentAt && chainOf(deal, step.number).includes(reply.step)),
  );
}

export function hasWrittenBack(deal: Deal, step: Step, member: Member, sentAt: number): boolean {
  if (deal.replies.length === 0) return false;
  const fromContact = member.contactId === null ? [] : (repliesBy(deal.replies).get(member.contactId) ?? []);
  return fromContact.some((reply) => reply.at > sentAt) || repliesOnThread(deal, step, member, sentAt).length > 0;
}
