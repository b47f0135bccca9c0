import { failed, type Result } from "../../core/walk/result";
import type { Settings } from "../../platform/settings/settings";
import { composeLetter } from "../mail/compose";
import { imapInbox } from "../mail/imap-inbox";
import { fileInSent, readBackFromSent } from "../mail/imap-sent";
import type { Mailbox } from "../mail/mailbox";
import { messageIdOf } from "../mail/marks";
import { borrowedReplyTo } from "../mail/sees-replies";
import { resultOf } from "../mail/smtp-result";
import { sendBySmtp } from "../mail/smtp-send";
import type { Inbox } from "../provider";
import { isPrivateHostError } from "../public-host";
import { type OwnSecrets, ownImap, ownSmtp } from "./servers";

/** These file a copy themselves, sometimes too late for us to see it first. */
const FILES_ITS_OWN = /(?:^|\.)(?:(?:gmail|googlemail|office365|outlook)\.com|zoho\.(?:com|eu|in|jp|com\.au))$/;

const unreachable = (error: Error): Result =>
  isPrivateHostError(error)
    ? failed("account", error.message)
    : failed("transient", "The mail server's name could not be looked up.");

/** The person's own SMTP account and, if they gave one, its IMAP server. */
export const mailbox: Mailbox<OwnSecrets> = {
  handsOverLate: true,

  async send(letter, outgoing, { secrets }, { settings, handOver }) {
    const server = await ownSmtp(settings, secrets).catch(unreachable);
    if ("outcome" in server) return server;

    // Their address is never tagged: not every host delivers to a plus address.
    const { smtp, imap } = secrets;
    const raw = await composeLetter(
      letter,
      outgoing,
      settings,
      imap ? undefined : borrowedReplyTo(settings, outgoing.token),
    );
    const envelope = { from: outgoing.from, to: letter.to.map(({ address }) => address) };
    const outcome = await sendBySmtp(server, envelope, raw, handOver);
    const result = resultOf(outcome, messageIdOf(outgoing), letter.to);
    if (result.outcome !== "done" || !imap || FILES_ITS_OWN.test(smtp.host)) return result;

    try {
      await fileInSent(await ownImap(settings, secrets, imap), raw, outgoing);
      return result;
    } catch {
      return { remark: "It went, but no copy could be put in the Sent folder.", ...result };
    }
  },

  canReadBack: ({ secrets }) => secrets.imap !== null,

  async readBack(letter, outgoing, { secrets }, { settings }) {
    const server = secrets.imap && (await ownImap(settings, secrets, secrets.imap).catch(() => null));
    return server ? readBackFromSent(server, letter, outgoing) : { found: "unreadable" };
  },
};

export function ownInbox(settings: Settings, secrets: OwnSecrets): Inbox | null {
  const { imap } = secrets;
  return imap && (async (reading) => imapInbox(await ownImap(settings, secrets, imap))(reading));
}
