import { blockFor } from "../../acts/blocks";
import { type Refusal, refuse } from "../../refusal";
import { answeredReplyId, heldAct, latestActs } from "../act";
import { withAct, withEdge, withNewAct, without, withReply, withStep } from "../change";
import type { Act, Deal, Step } from "../deal";
import { keepsSending } from "../ending";
import { DID_NOT_GO, isUnconfirmed } from "../item";
import { takeResult } from "./take-result";

/** Whether something that did not go can come back as a card. */
const canGoAgain = (deal: Deal): boolean => !deal.ending || keepsSending(deal.ending.resolution);

function reopened(deal: Deal, step: Step, act: Act): Deal {
  const replyId = answeredReplyId(act);
  return replyId
    ? withReply(deal, replyId, { dismissed: null })
    : withStep(deal, step.number, {
        ...(step.status === "closed" && { status: "open", closedAt: null }),
        stops: without(step.stops, act.item),
        endings:
          step.endings?.map((ending) => (ending.member.key === act.item ? { ...ending, status: null } : ending)) ??
          null,
      });
}

/** The person says whether something that may have gone did. It outranks a skip, which was only for want of knowing. */
export function settleDoubt(
  deal: Deal,
  step: Step,
  { item, went }: { item: string; went: boolean },
  id: string,
): Deal | Refusal {
  const act = latestActs(step).get(item);
  if (!act || act.update) return refuse("not_found", "There is no such item.", { path: "item" });
  if (!isUnconfirmed(act)) {
    const wasInDoubt = step.acts.some((earlier) => earlier.item === item && isUnconfirmed(earlier));
    const isRepeat = went ? act.sent !== null : wasInDoubt && ["held", "denied"].includes(act.state);
    return isRepeat ? deal : refuse("wrong_state", "That one is not in doubt.", { path: "item" });
  }
  const settled = withEdge(
    withStep(deal, step.number, { skips: without(step.skips, item), sentBack: without(step.sentBack, item) }),
    "doubt_settled",
    { step: step.number, act_id: act.id, went },
  );
  if (went) return takeResult(settled, act.id, { outcome: blockFor(act.tool).yesIsBooking ? "awaiting" : "done" });
  const noted = withAct(settled, step.number, act.id, {
    failure: act.failure && { ...act.failure, reason: DID_NOT_GO },
  });
  // The same words are a new act, so that late word of the first can still withdraw them.
  const again = { ...heldAct({ ...act, id, filedAt: deal.clock.at }), edited: act.edited };
  // What has been stopped stays stopped, so its card does not come back.
  if (step.stopped || !canGoAgain(deal)) return withNewAct(noted, step.number, { ...again, state: "denied" });
  return withNewAct(reopened(noted, step, act), step.number, again);
}
