import { findAct, isAnswer } from "../act";
import { pickedIn } from "../addresses";
import { withdrawAct } from "../change";
import type { Act, Deal, Step } from "../deal";
import { keepsSending } from "../ending";
import { updatesOn } from "../updates";
import { changeContact } from "./change-contact";
import { withoutLeftOut } from "./leave-out";

function withContactsFollowed(deal: Deal, act: Act): Deal {
  const named = new Set([...act.to, ...act.cc].map(({ contactId }) => contactId));
  return pickedIn(deal).reduce(
    (next, { contactId, emails, phones }) =>
      contactId && named.has(contactId) ? changeContact(next, contactId, { emails, phones }) : next,
    deal,
  );
}

const isCalledOff = ({ ending }: Deal, act: Act): boolean =>
  isAnswer(act) && ending !== null && !keepsSending(ending.resolution) && act.filedAt <= ending.at;

const isOldNews = (step: Step, { update }: Act): boolean =>
  update !== null &&
  updatesOn(step).some((one) => one.update.of === update.of && one.update.sequence > update.sequence);

/**
 * A change passes over an act that is under way, which may then turn out not to have left. Gives the deal with the act
 * taken back, or null if it stands.
 */
export function withMissedChanges(deal: Deal, step: Step, act: Act): Deal | null {
  const stands = (next: Deal) => findAct(next, act.id)?.act.state === "approved";
  const changed = withoutLeftOut(withContactsFollowed(deal, act), step, act);
  if (!stands(changed)) return changed;
  return isCalledOff(deal, act) || isOldNews(step, act) ? withdrawAct(deal, step.number, act) : null;
}
