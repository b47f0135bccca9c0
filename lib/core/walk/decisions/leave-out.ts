import { type Refusal, refuse } from "../../refusal";
import { heldAct, isAnswer, latestActs } from "../act";
import { isAt, pickedIn, reachOf, recipientsFor } from "../addresses";
import { stepAt, withdrawAct, withEdge, withNewAct, withReply } from "../change";
import type { Act, Deal, Member, Step } from "../deal";
import { mightStillGo } from "../item";
import { isFromLeftOut, isLeftOut, rootKey } from "../left-out";
import { answerTo } from "../replies";
import { handedOver } from "../sources";
import { isInPlay } from "../step";
import { state } from "../step-repeats";
import { returnToPerson } from "./permissions";

/** The person or card that an item is for. */
function memberBehind(deal: Deal, item: string): Member | undefined {
  const trigger = deal.steps.flatMap(({ triggers }) => triggers).find(({ key }) => key === item);
  const key = rootKey(trigger ?? { key: item });
  const lists = deal.steps.filter(({ kind }) => kind === "who" || kind === "work");
  return lists.flatMap((step) => [...handedOver(step), ...step.formerCards]).find((member) => member.key === key);
}

/** A letter to everybody together is addressed afresh, and so goes back to the person. */
function readdressed(deal: Deal, step: Step): Deal {
  return state(deal, step, deal.clock.at).items.reduce((next, { member, act }) => {
    const to = recipientsFor(deal, step, member);
    if (!act || !mightStillGo(act) || JSON.stringify(to) === JSON.stringify(act.to)) return next;
    return to.length ? returnToPerson(next, step.number, act, { to }) : withdrawAct(next, step.number, act);
  }, deal);
}

const withLeftOut = (deal: Deal, leftOut: string[], type: string): Deal =>
  deal.steps
    .filter((step) => isInPlay(step) && reachOf(step) === "together")
    .reduce(readdressed, withEdge({ ...deal, leftOut }, type, {}));

function withoutAnswers(deal: Deal): Deal {
  return deal.replies.reduce((next, reply) => {
    const act = answerTo(deal, reply);
    if (!act || !mightStillGo(act) || !isFromLeftOut(deal, reply)) return next;
    const dismissed = withReply(next, reply.id, { dismissed: "They were left out." });
    return withdrawAct(dismissed, reply.step, act);
  }, deal);
}

/** For an act that was under way when somebody was left out. */
export function withoutLeftOut(deal: Deal, step: Step, act: Act): Deal {
  if (isAnswer(act)) return withoutAnswers(deal);
  const reachesOne = pickedIn(deal).some((one) => isLeftOut(deal, one) && act.to.some((to) => isAt(one, to)));
  return reachesOne && reachOf(step) === "together" ? readdressed(deal, stepAt(deal, step.number)) : deal;
}

/** What had been written for them comes back as cards, so the agent need not write it again. */
function withCardsBack(deal: Deal, key: string, newId: () => string): Deal {
  return deal.steps.filter(isInPlay).reduce((outer, step) => {
    const { items } = state(deal, step, deal.clock.at);
    return items.reduce((next, { member, status }) => {
      const last =
        status === "open" && rootKey(member) === key
          ? step.acts.findLast(({ item }) => item === member.key)
          : undefined;
      if (last?.state !== "withdrawn" || last.by === "bench" || latestActs(step).has(member.key)) return next;
      const to = reachOf(step) === "each" ? recipientsFor(deal, step, member) : last.to;
      const act = { ...heldAct({ ...last, id: newId(), filedAt: deal.clock.at, to }), edited: last.edited };
      return withNewAct(next, step.number, act);
    }, outer);
  }, deal);
}

/** Stops every item of one person's that has not left, on every step. `undo` holds for the steps that have not closed. */
export function leaveOut(
  deal: Deal,
  { item, undo }: { item: string; undo?: boolean },
  newId: () => string,
): Deal | Refusal {
  const member = memberBehind(deal, item);
  if (!member) return refuse("not_found", "There is nobody of that name on this deal’s lists.", { path: "item" });
  if (isLeftOut(deal, member) === !undo) return deal;
  if (!undo) return withoutAnswers(withLeftOut(deal, [...deal.leftOut, member.key], "person_left_out"));
  const back = withLeftOut(
    deal,
    deal.leftOut.filter((key) => key !== member.key),
    "person_brought_back",
  );
  return withCardsBack(back, member.key, newId);
}
