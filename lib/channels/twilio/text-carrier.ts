import type { MessageInstance } from "twilio/lib/rest/api/v2010/account/message";
import type { Carrier, Parcel, ReadBack } from "../carrier";
import { candidatesAmong, LOOK_BACK, recipientOf } from "./attempt-window";
import { type TwilioSecrets, twilioClient } from "./client";
import { statusCallbackFor } from "./hooks";
import { sortFailure } from "./sort-failure";
import { textFailure } from "./statuses";

const bodyOf = (parcel: Parcel): string => String(parcel.words.body_text);

// Twilio may trim a body, and puts a line of its own before a trial account's.
const TRIAL_LINE = /^Sent from your Twilio trial account - /;
const plain = (body: string): string => body.replace(TRIAL_LINE, "").replace(/\s+/g, " ").trim();

/** An account can have Twilio redact what it keeps: the body is then empty, or the number ends in XXXX. */
const isRedacted = ({ to, body }: MessageInstance): boolean => !body || !/\d$/.test(to);

const isAsApproved = (parcel: Parcel, message: MessageInstance): boolean =>
  !isRedacted(message) && message.to === recipientOf(parcel) && plain(message.body) === plain(bodyOf(parcel));

function judge(parcel: Parcel, message: MessageInstance): ReadBack {
  if (isRedacted(message)) return { found: "unreadable" };
  if (!isAsApproved(parcel, message)) {
    return { found: "contradicted", reason: "Twilio holds this text with other words or another recipient" };
  }
  const result = textFailure(message, message.to);
  return result ? { found: "failed", result } : { found: "confirmed", outcome: "done", providerRef: message.sid };
}

function findAmong(parcel: Parcel, messages: MessageInstance[]): ReadBack {
  const alike = messages.filter((message) => isAsApproved(parcel, message));
  const gone = alike.filter((message) => !textFailure(message, message.to));
  if (gone.length > 1) return { found: "contradicted", reason: "Twilio holds this text twice" };
  // A failure that is tried again may be an earlier attempt's, which proves nothing about this one.
  const message = gone[0] ?? alike.find((failed) => textFailure(failed, failed.to)?.kind === "item");
  return message ? judge(parcel, message) : { found: "unreadable" };
}

export const textCarrier: Carrier<TwilioSecrets> = {
  async send(parcel, { secrets }, { settings }) {
    const to = recipientOf(parcel);
    try {
      const message = await twilioClient(secrets, settings).messages.create({
        to,
        from: secrets.number,
        body: bodyOf(parcel),
        statusCallback: statusCallbackFor(settings, parcel),
      });
      return textFailure(message, to) ?? { outcome: "done", providerRef: message.sid };
    } catch (error) {
      return sortFailure(error, to);
    }
  },

  async readBack(parcel, { secrets }, around) {
    const { messages } = twilioClient(secrets, around.settings);
    const sid = parcel.known?.providerRef;
    try {
      if (sid) return judge(parcel, await messages(sid).fetch());
      const listed = await messages.list({ to: recipientOf(parcel), from: secrets.number, limit: LOOK_BACK });
      return findAmong(parcel, await candidatesAmong(parcel, listed, around));
    } catch {
      return { found: "unreadable" };
    }
  },
};
