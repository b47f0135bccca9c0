import type { Provider } from "../carrier";
import { invitationCarriers } from "../invitations/carriers";
import { emailLetter, letterCarrier } from "../mail/mailbox";
import { checkOwnMailbox, OwnFields } from "./link";
import { mailbox } from "./mailbox";
import type { OwnSecrets } from "./servers";

export const ownMailbox: Provider<OwnSecrets> = {
  name: "smtp",
  link: { fields: OwnFields, check: checkOwnMailbox },
  carriers: { email: letterCarrier(mailbox, emailLetter), ...invitationCarriers(mailbox) },
};
