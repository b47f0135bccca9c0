import { AGENT_MAILBOX } from "../../walk/deal";
import type { Provider } from "../carrier";
import { invitationCarriers } from "../invitations/carriers";
import { emailLetter, letterCarrier } from "../mail/mailbox";
import { mailbox } from "./mailbox";

export const agentMailbox: Provider<unknown> = {
  name: AGENT_MAILBOX,
  carriers: { email: letterCarrier(mailbox, emailLetter), ...invitationCarriers(mailbox) },
};
