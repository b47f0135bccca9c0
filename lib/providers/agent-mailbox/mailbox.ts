import { failed, type Result } from "../../core/walk/result";
import { composeLetter } from "../mail/compose";
import { readBackFromSent } from "../mail/imap-sent";
import { imapServerOf } from "../mail/imap-server";
import type { Addressee, Mailbox } from "../mail/mailbox";
import { messageIdOf, replyAddress } from "../mail/marks";
import { markedForService } from "../mail/services/services";
import { resultOf } from "../mail/smtp-result";
import { sendBySmtp } from "../mail/smtp-send";
import { smtpServerOf } from "../mail/smtp-server";
import type { SendContext } from "../provider";

/** Hands a message to the operator's SMTP server or, without one, to the local mailbox. */
export async function sendFromBench(
  { settings, keepLocally, handOver }: Pick<SendContext, "settings" | "keepLocally" | "handOver">,
  { from, to, messageId, raw }: { from: string; to: readonly Addressee[]; messageId: string; raw: Buffer },
): Promise<Result> {
  const envelope = { from, to: to.map(({ address }) => address) };
  if (settings.smtpUrl) {
    const outcome = await sendBySmtp(smtpServerOf(settings.smtpUrl), envelope, raw, handOver);
    return resultOf(outcome, messageId, to);
  }
  if ((await handOver?.()) === false) return failed("transient", "It was not handed over.");
  await keepLocally({ raw, to: envelope.to });
  return { outcome: "done", messageId };
}

/** It has no secrets of a person's. */
export const mailbox: Mailbox<unknown> = {
  handsOverLate: true,

  async send(letter, outgoing, _link, context) {
    // Replies go to Reply-To and bounces to the envelope's sender, so both carry the token.
    const from = replyAddress(context.settings, outgoing.token);
    const composed = await composeLetter(letter, outgoing, context.settings, from);
    const raw = markedForService(composed, outgoing.token, context.settings);
    return sendFromBench(context, { from, to: letter.to, messageId: messageIdOf(outgoing), raw });
  },

  canReadBack: (_link, { smtpUrl, imapUrl }) => Boolean(smtpUrl && imapUrl),

  readBack: async (letter, outgoing, _link, { settings }) =>
    settings.imapUrl ? readBackFromSent(imapServerOf(settings.imapUrl), letter, outgoing) : { found: "unreadable" },
};
