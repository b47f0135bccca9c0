import type { Provider } from "../carrier";
import type { GoogleSecrets } from "../google/client";
import { invitationCarriers } from "../invitations/carriers";
import { emailLetter, letterCarrier } from "../mail/mailbox";
import { mailbox } from "./mailbox";

export const gmail: Provider<GoogleSecrets> = {
  name: "gmail",
  carriers: { email: letterCarrier(mailbox, emailLetter), ...invitationCarriers(mailbox) },
};
