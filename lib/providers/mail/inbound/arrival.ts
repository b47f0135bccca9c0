import { Readable } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import { compile } from "html-to-text";
import { type AddressObject, type ParsedMail, simpleParser } from "mailparser";
import { readEmail } from "../../../core/address";
import { type Refusal, refuse } from "../../../core/refusal";
import { piecesOf } from "../../../platform/in-slices";
import type { Addressee } from "../mailbox";
import { type Attachment, attachmentsOf } from "./attachments";

/** One message that came in, read but not yet judged. */
export interface Arrival {
  /** Lower case. Empty when the header names no address, as some servers' reports do. */
  from: string;
  subject: string;
  /** Its own text. What an attached message says is not part of it. */
  text: string;
  messageId: string | null;
  /** The ids of the messages before it on its thread, oldest first. */
  references: string[];
  replyTo: string | null;
  /** Those in its To and Cc. */
  recipients: Addressee[];
  files: Attachment[];
  /** The parts that machines write, such as a delivery status or a returned message. */
  enclosures: { type: string; text: string }[];
  /** A header as it was written, or null. The values of one that is repeated are joined. */
  header(name: string): string | null;
}

const MOST_TEXT = 200_000;
const MOST_SUBJECT = 1000;
const MOST_ADDRESSEES = 100;
const MOST_HTML = 1_000_000;
/** Nested tags cost the HTML parser the square of their number. */
const MOST_TAGS = 8000;
const MESSAGE_ID = /<[^<>\s]{1,500}>/g;
const ENCLOSURE = /^message\/|^text\/(?:rfc822-headers|calendar)$/;
const EXPECTED_HEADERS = ["from", "return-path", "sender"];

const PARSING = {
  keepDeliveryStatus: true,
  ignoreEmbedded: true,
  skipHtmlToText: true,
  skipTextToHtml: true,
  skipImageLinks: true,
};

const textOfHtml = compile({
  wordwrap: false,
  limits: { maxDepth: 100 },
  selectors: [
    { selector: "img", format: "skip" },
    { selector: "a", options: { hideLinkHrefIfSameAsText: true } },
    { selector: "tr", format: "block" },
    ...["h1", "h2", "h3", "h4", "h5", "h6"].map((selector) => ({ selector, options: { uppercase: false } })),
  ],
});

/** Without what Postgres cannot store, and what could make a screen show other words than are there. */
const visible = (text: string): string =>
  text
    .slice(0, MOST_TEXT)
    .replace(/\r\n?/g, "\n")
    .replace(/[^\P{Cc}\n\t]|[\p{Cs}\u202A-\u202E\u2066-\u2069\u{E0000}-\u{E007F}]/gu, "")
    .trim();

export const messageIdsIn = (text: string | null): string[] => text?.match(MESSAGE_ID) ?? [];

function headerOf({ headerLines }: ParsedMail, name: string): string | null {
  const values = headerLines.filter(({ key }) => key === name).map(({ line }) => line.slice(line.indexOf(":") + 1));
  return values.length > 0 ? visible(values.join(", ").replace(/\s+/g, " ")) : null;
}

function addresseesIn(...headers: (AddressObject | AddressObject[] | undefined)[]): Addressee[] {
  const listed = headers
    .flatMap((header) => header ?? [])
    .flatMap(({ value }) => value.flatMap((one) => one.group ?? one));
  return listed.slice(0, MOST_ADDRESSEES).flatMap((one) => {
    const address = readEmail(one.address ?? "");
    const name = visible(one.name.slice(0, 100)).replace(/\s+/g, " ");
    return address ? { name: name.includes("@") ? "" : name, address } : [];
  });
}

function textOf(mail: ParsedMail, raw: Buffer): string {
  if (mail.text?.trim()) return mail.text;
  if (mail.html) return textOfHtml(mail.html.slice(0, MOST_HTML).split("<", MOST_TAGS).join("<"));
  // Old servers declare a boundary and then never use it.
  const isHollow = mail.attachments.length === 0 && /^multipart/i.test(headerOf(mail, "content-type") ?? "");
  return isHollow && mail.text === undefined
    ? (/\n\r?\n(.*)/s.exec(raw.toString("utf8", 0, MOST_TEXT))?.[1] ?? "")
    : "";
}

/** With no line feed at all, the whole mail would pass for one long header. */
const withLineFeeds = (raw: Buffer): Buffer =>
  raw.includes("\n") ? raw : Buffer.from(raw.toString("latin1").replaceAll("\r", "\n"), "latin1");

/** Given a large mail whole, the parser would let nobody else in. */
async function* paced(raw: Buffer): AsyncGenerator<Buffer> {
  for (const piece of piecesOf(raw)) {
    yield piece;
    await nextTurn();
  }
}

export async function readArrival(bytes: Buffer): Promise<Arrival | Refusal> {
  const raw = withLineFeeds(bytes);
  const mail = await simpleParser(Readable.from(paced(raw)), PARSING).catch(() => null);
  if (!mail || !EXPECTED_HEADERS.some((name) => headerOf(mail, name) !== null)) {
    return refuse("unreadable_body", "This is not a mail: it has no From line among its headers. Send the raw MIME.");
  }
  const header = (name: string) => headerOf(mail, name);
  const answered = messageIdsIn(header("in-reply-to"));
  const from = visible(mail.from?.value[0]?.address ?? "").toLowerCase();
  return {
    from: from.includes("@") ? from : "",
    subject: visible(mail.subject?.slice(0, MOST_SUBJECT) ?? "").replace(/\s+/g, " "),
    text: visible(textOf(mail, raw)),
    messageId: messageIdsIn(header("message-id"))[0] ?? null,
    references: [...messageIdsIn(header("references")).filter((id) => !answered.includes(id)), ...answered],
    replyTo: addresseesIn(mail.replyTo)[0]?.address ?? null,
    recipients: addresseesIn(mail.to, mail.cc),
    files: attachmentsOf(mail.attachments),
    enclosures: mail.attachments
      .filter(({ contentType }) => ENCLOSURE.test(contentType))
      .map(({ contentType, content }) => ({
        type: contentType,
        text: visible(content.toString("utf8", 0, MOST_TEXT)),
      })),
    header,
  };
}
