import type { NodemailerError } from "nodemailer/lib/errors";
import type { Failed, Result } from "../../core/walk/result";
import { blamesAddress } from "./bad-address";
import type { Addressee } from "./mailbox";
import type { SmtpFailure, SmtpOutcome } from "./smtp-session";
import { tlsTroubleIn } from "./tls-trouble";

const LOGIN_CODES = new Set(["EAUTH", "ENOAUTH", "EOAUTH2"]);
const MOST_SAID = 200;

/** Many servers give their verdict on the sender only at the recipient, or after the body. */
const ABOUT_THE_SENDER =
  /^53[0458]\b|\b5\.4\.5\b|\b5\.1\.[78]\b|\b5\.7\.60\b|relay(?:ing)? (?:access )?(?:denied|disallowed|not (?:permitted|allowed))|unable to relay|authenticat\w+ (?:is )?required|not authenticated|sender address rejected|sending (?:quota|limit)|SendAsDenied|address is not verified|verified sender identity|\b5\.2\.2\b.*STOREDRV\.Submission/i;

const ABOUT_THE_PACE = /^421\b|\b4\.4\.[25]\b|\b4\.7\.(?:28|500)\b|\brate\b|too (?:many|much|fast)|throttl|limit/i;
/** One mailbox that is full or busy is no reason for the rest to wait, and neither is how an address is spelt. */
const isAboutThePace = (response = ""): boolean =>
  !/^45\d[ -]4\.2\.[12]\b|mailbox (?:is )?(?:full|over)/i.test(response) &&
  ABOUT_THE_PACE.test(response.replace(/<[^<>]*>/g, ""));

export const WRONG_PASSWORD = "The mail server does not accept the password.";

/** Microsoft gives the same code, with 5.7.139, when signing in is switched off. Then its own words help more. */
export const isWrongPassword = ({ code, responseCode, response = "" }: NodemailerError): boolean =>
  code === "EAUTH" && responseCode === 535 && !response.includes("5.7.139");

/** The server's own words where it had any, on one line. */
export const saidBy = (error: NodemailerError): string =>
  (tlsTroubleIn(error) ?? error.response ?? error.message).replace(/\s+/g, " ").trim().slice(0, MOST_SAID);

const isTooLarge = (error: NodemailerError): boolean =>
  error.command === "MAIL FROM" && (error.code === "EMESSAGE" || error.responseCode === 552);

function kindOf(error: NodemailerError): Failed["kind"] {
  const code = error.responseCode ?? 0;
  if (code >= 400 && code < 500) return "transient";
  if (LOGIN_CODES.has(error.code ?? "")) return "account";
  if (isTooLarge(error) || (error.code === "EENVELOPE" && error.command === "API")) return "item";
  if (code < 500 || error.permanent === false) return "transient";
  const aboutThisMail = error.command === "RCPT TO" || error.command === "DATA";
  return aboutThisMail && !ABOUT_THE_SENDER.test(error.response ?? "") ? "item" : "account";
}

const LEAD_OF: Record<Failed["kind"], string> = {
  item: "The mail server refused it",
  transient: "The mail server could not take it for now",
  account: "The mail server refuses this mailbox",
};

/** Once the body has begun to leave, only the server's own refusal of it shows that it was not kept. */
const mayHaveGone = ({ error, bodyBegan }: SmtpFailure): boolean =>
  bodyBegan && !(error.code === "EMESSAGE" && (error.responseCode ?? 0) >= 400);

const badAddressesIn = (refusals: NodemailerError[]): string[] =>
  refusals.flatMap((refusal) =>
    kindOf(refusal) === "item" && refusal.recipient && blamesAddress(saidBy(refusal))
      ? [refusal.recipient.toLowerCase()]
      : [],
  );

function sortFailure(failure: SmtpFailure): Result {
  const { error } = failure;
  if (mayHaveGone(failure)) {
    return { outcome: "unconfirmed", reason: "The mail server never said whether it took the mail." };
  }
  // With several recipients, one that may work later is worth another try for all: nobody has had it yet.
  const refusals = error.rejectedErrors?.length ? error.rejectedErrors : [error];
  const decisive = refusals.find((refusal) => kindOf(refusal) !== "item") ?? refusals[0] ?? error;
  const kind = kindOf(decisive);
  const badAddresses = kind === "item" ? badAddressesIn(refusals) : [];
  const reason = isWrongPassword(decisive) ? WRONG_PASSWORD : `${LEAD_OF[kind]}: ${saidBy(decisive)}`;
  const isThrottled = kind === "transient" && isAboutThePace(decisive.response);
  return { outcome: "failed", kind, reason, badAddresses, ...(isThrottled && { retryAfterMs: 0 }) };
}

/** What an SMTP conversation means for its act. */
export function resultOf(outcome: SmtpOutcome, messageId: string, to: readonly Addressee[]): Result {
  if (!("accepted" in outcome)) return sortFailure(outcome);
  const { rejected, rejectedErrors = [], serverMessageId } = outcome.accepted;
  const missed = to.filter(({ address }) => rejected.includes(address)).map(({ name, address }) => name || address);
  // It is never tried again by itself: whoever has their copy would get another.
  if (to.some(({ isCopy }) => isCopy) && to.every(({ address, isCopy }) => isCopy || rejected.includes(address))) {
    const reason = `Only the copies went. The mail server refused ${missed.join(" and ")}.`;
    return { outcome: "failed", kind: "item", reason, badAddresses: badAddressesIn(rejectedErrors) };
  }
  return {
    outcome: "done",
    messageId: serverMessageId ?? messageId,
    ...(missed.length > 0 && {
      remark: `It did not reach ${missed.join(" or ")}: the mail server refused the address.`,
      badAddresses: badAddressesIn(rejectedErrors),
    }),
  };
}
