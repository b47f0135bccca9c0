import type { Provider } from "../carrier";
import type { Mailbox } from "../mail/mailbox";

/** The kinds of act that any mailbox carries as an invitation. */
export function invitationCarriers<Secrets>(_mailbox: Mailbox<Secrets>): Provider<Secrets>["carriers"] {
  return {};
}
