import type { z } from "zod";
import { type Refusal, refuse } from "../../../core/refusal";
import type { Settings } from "../../../platform/settings/settings";
import { jsonIn } from "../../json-in";

/** A request to a service's hook, as it came. */
export interface Posted {
  headers: Headers;
  bytes: Buffer;
}

/** A service's word on one recipient of one letter. */
export interface ServiceReport {
  kind: "bounce" | "delay" | "complaint";
  address: string;
  /** The refusal, in the words of the server that made it. */
  said: string;
  /** Whatever may name the letter: our token, a header that holds it, or the Message-ID that it left with. */
  marks: (string | null | undefined)[];
}

/** What one request brought: a mail to the bench's address, or any number of reports. */
export type Brought = { raw: Buffer; recipients: string[] } | { reports: ServiceReport[] };

/** A service that sends the agents' mail over SMTP, and tells of what comes back by webhook. */
export interface MailService {
  /** The last part of its hook's path. */
  hook: string;
  /** Headers that make its reports name the letter. */
  headersFor(token: string): Record<string, string>;
  /** Checks that the request is the service's own, by `MAIL_SERVICE_KEY`, and reads it. */
  read(posted: Posted, key: string, settings: Settings): Promise<Brought | Refusal>;
}

export const NOTHING: Brought = { reports: [] };

export const NOT_VERIFIED = refuse("invalid_token", "This request does not pass the check against MAIL_SERVICE_KEY.");

export const UNREADABLE = refuse("unreadable_body", "This is not a webhook of the kind that MAIL_SERVICE sends.");

export const entriesOf = (key: string): string[] => key.split(/[\s,]+/).filter(Boolean);

export const readJson = <T>(shape: z.ZodType<T>, text: Buffer | string): T | undefined =>
  shape.safeParse(jsonIn(text.toString())).data;

export const isJson = ({ headers }: Posted): boolean => /json/i.test(headers.get("content-type") ?? "");

/** Gives a form's fields as bytes. A raw mail in one may be in any character set, which UTF-8 would not survive. */
export async function readForm({ headers, bytes }: Posted): Promise<(name: string) => Buffer | undefined> {
  const type = headers.get("content-type") ?? "";
  const encoding = /^multipart/i.test(type) ? "latin1" : "utf8";
  const body = new Response(bytes.toString(encoding), { headers: { "content-type": type } });
  const form = await body.formData().catch(() => null);
  return (name) => {
    const value = form?.get(name);
    return typeof value === "string" ? Buffer.from(value, encoding) : undefined;
  };
}
