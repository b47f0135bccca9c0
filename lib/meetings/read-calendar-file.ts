import type { Reader } from "../bench/bench";
import { bookingLetter } from "../channels/invitations/letters";
import { errandFor } from "../deals/errands";
import { isRefusal, notFound, type Refusal } from "../refusal";
import { bookedSlot } from "./invitation";
import { findInvitation } from "./read-invitation";

/** The same iCalendar file that the invitee is mailed, in case that mail never comes. */
export async function readCalendarFile(reader: Reader, token: string): Promise<{ content: string } | Refusal> {
  const invitation = await findInvitation(reader, token);
  if (isRefusal(invitation)) return invitation;
  const { owner, deal, act, words } = invitation;
  const slot = bookedSlot(act);
  const { parcel } = errandFor(reader.bench, owner, deal, act, "read_back", words);
  return (slot && bookingLetter({ ...parcel, files: [] }, slot, "invitee").icalEvent) ?? notFound("booking");
}
