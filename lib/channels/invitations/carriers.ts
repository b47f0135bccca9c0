import { type MeetingWords, slotsAfter } from "../../acts/meeting";
import { failed } from "../../walk/result";
import type { Carrier, Provider } from "../carrier";
import { letterCarrier, type Mailbox } from "../mail/mailbox";
import { eventLetter, invitationLetter } from "./letters";

/** The mail's arrival does not end an invitation: the invitee's answer does. */
function meetingCarrier<Secrets>(mailbox: Mailbox<Secrets>): Carrier<Secrets> {
  return {
    async send(parcel, link, around) {
      if (slotsAfter(parcel.attemptedAt.getTime(), parcel.words as MeetingWords).length === 0)
        return failed("item", "every time that it offers has passed");
      const result = await mailbox.send(invitationLetter(parcel, around.settings), parcel, link, around);
      return result.outcome === "done" ? { ...result, outcome: "awaiting" } : result;
    },
    canReadBack: (link, settings) => mailbox.canReadBack(link, settings),
    async readBack(parcel, link, around) {
      const held = await mailbox.readBack(invitationLetter(parcel, around.settings), parcel, link, around);
      return held.found === "confirmed" ? { ...held, outcome: "awaiting" } : held;
    },
  };
}

/** The kinds of act that any mailbox carries as an invitation. */
export function invitationCarriers<Secrets>(mailbox: Mailbox<Secrets>): Provider<Secrets>["carriers"] {
  return { meeting: meetingCarrier(mailbox), calendar_event: letterCarrier(mailbox, eventLetter) };
}
