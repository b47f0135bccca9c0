import { idFrom } from "../hash";
import { LIMITS } from "../limits";
import { approvalOf, heldAct, nameOn } from "./act";
import { recipientsFor } from "./addresses";
import { withEdge, withNewAct, withStep } from "./change";
import type { Deal, Member, Step } from "./deal";
import { isLeftOut } from "./left-out";
import { replySubject, threadFor } from "./situation";
import { blockOf, chainOf, isApprovedOnce, isInPlay } from "./step";
import { conditionNow, state } from "./step-repeats";

export const isListening = (deal: Deal, step: Step, now: number): boolean =>
  isInPlay(step) && step.triggers.length < LIMITS.itemsInStep && state(deal, step, now).grows;

/** The each-time steps that take somebody's reply or booking on step `number`. A response approved once goes once a thread. */
export function stepsWatching(deal: Deal, number: number, trigger: Member, now: number): Step[] {
  if (isLeftOut(deal, trigger)) return [];
  const chain = chainOf(deal, number);
  const isSameThread = (earlier: Member) => earlier.of === trigger.of && earlier.contactId === trigger.contactId;
  return deal.steps.filter(
    (step) =>
      step.repeats?.on === "reply" &&
      chain.some((link) => link === step.repeats?.of_step) &&
      isListening(deal, step, now) &&
      !(isApprovedOnce(step) && step.triggers.some(isSameThread)),
  );
}

/** Whether a step is sure to act on a new item. If its condition is undecided or false, the reply behind it stays owed. */
export const willActOn = (deal: Deal, step: Step, trigger: Member): boolean =>
  conditionNow(deal, step)(trigger) === true;

export function withTrigger(deal: Deal, step: Step, trigger: Member): Deal {
  return withEdge(withStep(deal, step.number, { triggers: [...step.triggers, trigger] }), "item_added", {
    step: step.number,
  });
}

/** Gives each new item its own copy of the act that the person approved for them all. */
export function performStanding(deal: Deal, step: Step, now: number): Deal {
  const { standing, items } = state(deal, step, now);
  const approved = standing?.status === "running" ? standing.act : null;
  if (!approved) return deal;
  return items
    .filter((item) => item.status === "open")
    .reduce((next, { member }, index) => {
      const thread = threadFor(deal, step, member);
      const copy = heldAct({
        ...approved,
        id: idFrom(approved.id, member.key, step.acts.length),
        item: member.key,
        by: "bench",
        filedAt: now,
        subject: blockOf(step)?.threads && step.repeats?.on === "reply" ? replySubject(thread) : approved.subject,
        to: recipientsFor(deal, step, member),
        thread,
      });
      const performed = withNewAct(next, step.number, {
        ...copy,
        ...approvalOf(deal, copy, { order: index, name: nameOn(deal, approved) }),
      });
      return withEdge(performed, "act_repeated", { step: step.number, act_id: copy.id, approved_as: approved.id });
    }, deal);
}
