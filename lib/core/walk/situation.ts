import type { Json, Situation } from "../acts/block";
import { isFields } from "../acts/tools/json";
import { actsOf, latestActs } from "./act";
import { stepAt } from "./change";
import { type Act, type Deal, type Member, ONLY, STANDING, type Step, type Thread } from "./deal";
import { hasLeft, mightStillGo } from "./item";
import { isJob } from "./job";
import { blockOf, chainOf, isDated, isExtra, toolOf } from "./step";

function answersOn(step: Step): Record<string, Json> {
  const paste = step.repeats && step.terms.do_ask?.paste;
  if (!paste) return step.answer?.values ?? {};
  const pasted = step.acts.map((act) => fieldsOf(act)[paste] ?? null);
  return pasted.length ? { [paste]: pasted } : {};
}

/** All that the person has said, by name. People come as names and references, never as addresses. */
export function personSaid(deal: Deal): Record<string, Json> {
  const people = new Map(
    deal.steps.flatMap(
      (step) => (step.kind === "who" && step.answer?.members.map(({ key, label }) => [key, label] as const)) || [],
    ),
  );
  const who = [...people].map(([contact_ref, name]) => ({ contact_ref, name }));
  return Object.assign({}, deal.said, ...deal.steps.map(answersOn), { who });
}

export const fieldsOf = (act: Act | undefined): Record<string, Json> =>
  act?.state === "done" && isFields(act.sent?.output) ? act.sent.output : {};

/** What earlier steps brought back for this item. A step with no list takes it from whoever said yes. */
function broughtBack(deal: Deal, step: Step, member: Member): Record<string, Json>[] {
  const earlier = deal.steps.slice(0, step.number - 1);
  if (member.key === ONLY) {
    return earlier.map((other) =>
      fieldsOf(latestActs(other).get(ONLY) ?? other.acts.find((act) => act.sent?.answer === "yes")),
    );
  }
  return earlier.map((other) => fieldsOf(latestActs(other).get(member.key) ?? latestActs(other).get(member.of ?? "")));
}

/** The earlier act that a follow-up for this item continues. */
export function firstSend(deal: Deal, step: Step, member: Member): Act | null {
  if (isDated(step)) return null;
  for (const number of chainOf(deal, step.number).slice(1)) {
    const source = stepAt(deal, number);
    if (blockOf(source)?.address !== blockOf(step)?.address) continue;
    const acts = latestActs(source);
    const toAll = acts.get(ONLY);
    const wentToThem = member.contactId !== null && toAll?.to.some((to) => to.contactId === member.contactId);
    const act = acts.get(member.key) ?? acts.get(member.of ?? "") ?? (wentToThem || isExtra(step) ? toAll : undefined);
    if (
      act &&
      (act.state === "done" || act.state === "awaiting" || (isExtra(step) && (mightStillGo(act) || hasLeft(act))))
    )
      return act;
  }
  return null;
}

export const threadAfter = (act: Act): Thread => ({
  subject: act.subject,
  references: [...(act.thread?.references ?? []), ...(act.sent?.messageId ? [act.sent.messageId] : [])],
  providerThread: act.sent?.providerThread ?? null,
});

export function threadFor(deal: Deal, step: Step, member: Member): Thread | null {
  if (!blockOf(step)?.threads) return null;
  const reply = deal.replies.find(({ id }) => id === member.replyId);
  if (reply?.via === "email") return reply.thread;
  const first = firstSend(deal, step, member);
  // A job that continues an earlier one gave its first letter that thread.
  return first?.subject ? threadAfter(first) : (isJob(deal) && actsOf(step, member.key)[0]?.thread) || null;
}

export const replySubject = (thread: Thread | null): string =>
  `Re: ${thread?.subject?.replace(/^(?:re:\s*)+/i, "") ?? ""}`.trim();

export function situationOf(deal: Deal, step: Step, member: Member, person = personSaid(deal)): Situation {
  const tool = toolOf(step) ?? "";
  const standing = member.key === STANDING;
  return {
    item: Object.assign({ name: member.label, label: member.label }, member.data, ...broughtBack(deal, step, member)),
    person,
    tool,
    toolSchema: deal.toolSchemas[tool] ?? null,
    onThread: standing ? step.repeats?.on === "reply" : threadFor(deal, step, member) !== null,
    standing,
  };
}
