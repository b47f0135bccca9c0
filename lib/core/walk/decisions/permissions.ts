import type { Channel } from "../../acts/block";
import { faceHash, isAside, isPermitted, latestActs, needsOf } from "../act";
import { moveAct, stepAt, withdrawAct, withEdge, withStep } from "../change";
import type { Act, Deal, Permission, Step } from "../deal";
import { awaitsAccount, mightStillGo } from "../item";
import { stoppedWhole } from "../stops";

function eachAct(deal: Deal, change: (next: Deal, step: Step, act: Act) => Deal): Deal {
  return deal.steps.reduce(
    (outer, step) => [...latestActs(step).values()].reduce((next, act) => change(next, step, act), outer),
    deal,
  );
}

/** The item goes back to the person, who has not approved it as it now stands. */
export const returnToPerson = (deal: Deal, number: number, act: Act, changes: Partial<Act> = {}): Deal =>
  moveAct(deal, number, act, "act_returned", {
    ...changes,
    state: "held",
    approval: null,
    delay: null,
    failure: null,
    filedAt: deal.clock.at,
  });

/** What waited for an account goes on with no new approval, unless its face now shows another sender. */
function resumed(deal: Deal): Deal {
  return eachAct(deal, (next, step, act) => {
    if (act.state !== "approved" && !awaitsAccount(act)) return next;
    if (act.approval?.hash !== faceHash(deal, act)) return returnToPerson(next, step.number, act);
    if (act.state === "approved" || !isPermitted(deal, act)) return next;
    return moveAct(next, step.number, act, "act_resumed", { state: "approved", failure: null, sent: null });
  });
}

/** Sets a channel's account for every step of the deal. Choosing the same account again says that it is mended. */
export function withPermission(deal: Deal, channel: Channel, chosen: Omit<Permission, "broken">): Deal {
  const standing = deal.permissions[channel];
  if (standing?.account === chosen.account && standing.label === chosen.label && !standing.broken) return deal;
  const permissions = { ...deal.permissions, [channel]: { ...chosen, broken: null } };
  return resumed(withEdge({ ...deal, permissions }, "account_allowed", { channel: publicName(channel) }));
}

export function withBrokenPermission(deal: Deal, channel: Channel, reason: string): Deal {
  const permission = deal.permissions[channel];
  if (!permission || permission.broken) return deal;
  const permissions = { ...deal.permissions, [channel]: { ...permission, broken: { reason, at: deal.clock.at } } };
  return withEdge({ ...deal, permissions }, "account_broken", { channel: publicName(channel) });
}

/** What was approved for the account goes back to the person or, once the deal has ended, is stopped. */
export function withoutPermission(deal: Deal, channel: Channel): Deal {
  const { [channel]: ended, ...permissions } = deal.permissions;
  if (!ended) return deal;
  return eachAct(
    withEdge({ ...deal, permissions }, "account_ended", { channel: publicName(channel) }),
    (next, step, act) => {
      if (!mightStillGo(act) || !needsOf(act).includes(channel)) return next;
      if (!deal.ending) return act.state === "held" ? next : returnToPerson(next, step.number, act);
      if (isAside(act)) return withdrawAct(next, step.number, act);
      return stepAt(next, step.number).stopped ? next : withStep(next, step.number, stoppedWhole(deal, step));
    },
  );
}

/** The person names their own servers, so those names stay out of the record. */
const publicName = (channel: Channel): string => channel.split(":")[0] ?? channel;
