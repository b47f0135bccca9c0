import { type MeetingWords, slotsAfter } from "../../core/acts/meeting";
import { failed } from "../../core/walk/result";
import type { Settings } from "../../platform/settings/settings";
import type { Outgoing, Provider, Transport } from "../provider";
import { bookingLetter, emailLetter, eventLetter, invitationLetter } from "./letters";
import type { Letter, Mailbox } from "./mailbox";

/** Sends an act through a mailbox, as the letter that `write` makes of it. */
function letterTransport<Secrets>(
  mailbox: Mailbox<Secrets>,
  write: (outgoing: Outgoing, settings: Settings) => Letter,
): Required<Transport<Secrets>> {
  return {
    send: (outgoing, link, context) => mailbox.send(write(outgoing, context.settings), outgoing, link, context),
    handsOverLate: mailbox.handsOverLate ?? false,
    canReadBack: mailbox.canReadBack,
    readBack: (outgoing, link, context) => mailbox.readBack(write(outgoing, context.settings), outgoing, link, context),
  };
}

/** The mail's arrival does not end an invitation: the invitee's answer does. */
function meetingTransport<Secrets>(mailbox: Mailbox<Secrets>): Transport<Secrets> {
  const [invitation, booking] = [letterTransport(mailbox, invitationLetter), letterTransport(mailbox, bookingLetter)];
  return {
    async send(outgoing, link, context) {
      if (outgoing.update) return booking.send(outgoing, link, context);
      if (slotsAfter(outgoing.attemptedAt.getTime(), outgoing.words as MeetingWords).length === 0)
        return failed("item", "every time that it offers has passed");
      const result = await invitation.send(outgoing, link, context);
      return result.outcome === "done" ? { ...result, outcome: "awaiting" } : result;
    },
    handsOverLate: mailbox.handsOverLate ?? false,
    canReadBack: mailbox.canReadBack,
    async readBack(outgoing, link, context) {
      if (outgoing.update) return booking.readBack(outgoing, link, context);
      const held = await invitation.readBack(outgoing, link, context);
      return held.found === "confirmed" ? { ...held, outcome: "awaiting" } : held;
    },
  };
}

/** All that any mailbox can send. */
export const mailTransports = <Secrets>(mailbox: Mailbox<Secrets>): Provider<Secrets>["transports"] => ({
  email: letterTransport(mailbox, emailLetter),
  meeting: meetingTransport(mailbox),
  calendar_event: letterTransport(mailbox, eventLetter),
});
