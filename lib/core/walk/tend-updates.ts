import { blockFor } from "../acts/blocks";
import { approvalOf } from "./act";
import { withAct, withdrawAct, withEdge } from "./change";
import type { Deal } from "./deal";
import { failAct } from "./decisions/take-result";
import { mightStillGo } from "./item";
import type { Moment } from "./time";
import { updatesIn } from "./updates";

/**
 * A booking's letters were allowed with their invitation, whose card says that they follow, so the bench approves
 * each for the mailbox that the deal has now. A change to an event stays a card. Neither goes once the meeting is over.
 */
export function tendUpdates(deal: Deal, moment: Moment): Deal {
  return updatesIn(deal).reduce((next, { step: { number }, act }) => {
    if (!mightStillGo(act)) return next;
    if (moment.passed(act.update.end)) return withdrawAct(next, number, act);
    if (act.state !== "held") return next;
    const isLetter = blockFor(act.tool).yesIsBooking;
    if (act.channel && !deal.permissions[act.channel] && (isLetter || deal.ending))
      return failAct(next, number, act, {
        kind: "item",
        reason: "this deal may no longer use the account",
        badAddresses: [],
      });
    if (!isLetter) return next;
    const data = { step: number, act_id: act.id, approved_as: act.update.of };
    return withEdge(withAct(next, number, act.id, approvalOf(deal, act)), "act_repeated", data);
  }, deal);
}
