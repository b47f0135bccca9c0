import type { z } from "zod";
import type { Channel, Json, Words } from "../core/acts/block";
import type { ActKind } from "../core/acts/blocks";
import type { Refusal } from "../core/refusal";
import type { Recipient, Thread, Update } from "../core/walk/deal";
import type { Evidence, Failed, Result } from "../core/walk/result";
import type { Settings } from "../platform/settings/settings";

/** One approved act, with all that is needed to send it. */
export interface Outgoing {
  actId: string;
  /** Our id for it in the outside world: unguessable, lower-case hex, the same for every attempt. `actIdOf` reads it back. */
  token: string;
  kind: ActKind;
  tool: string;
  words: Words;
  /** The sender that the face showed. */
  from: string;
  fromName: string;
  to: readonly Recipient[];
  cc: readonly Recipient[];
  /** A letter says how to get no more of them. */
  offersUnsubscribe: boolean;
  thread: Thread | null;
  /** It answers somebody by itself, with no tap for this one recipient. */
  automatic: boolean;
  /** Set when it tells of a booking, or changes an event. `token` is that of the invitation or event that it is about. */
  update: (Update & { token: string; byPerson: boolean; invitees: readonly Recipient[] }) | null;
  files: { name: string; type: string; content: Buffer }[];
  person: { id: string; name: string; email: string; timezone: string };
  /** Which attempt this is, from 1. */
  attempt: number;
  /** When this attempt began, in real time, as a provider's own timestamps are. */
  attemptedAt: Date;
  /** What the provider said when it took the act, on a later read-back. */
  known: Evidence | null;
}

/** A linked account, decrypted. */
export interface Link<Secrets = Record<string, Json>> {
  id: string;
  label: string;
  secrets: Secrets;
}

/** What a transport is given besides the act. It has no database of its own. */
export interface SendContext {
  settings: Settings;
  /** The accounts behind the block's other permissions, such as `voice`. */
  others: Partial<Record<Channel, Link>>;
  /** Given to a transport that `handsOverLate`. Unless it answers true, the provider must not get the act. */
  handOver?(): Promise<boolean>;
  /** Puts a raw message in the local mailbox. */
  keepLocally(mail: { raw: Buffer; to: string[] }): Promise<void>;
  /** Replaces the account's secrets with what `renew` gives, once for all who ask together, and gives the new ones. */
  renewSecrets<Secrets>(link: Link<Secrets>, renew: () => Promise<Secrets>): Promise<Secrets>;
  /** Those of a provider's ids that other acts hold. */
  heldByOthers(providerRefs: string[]): Promise<string[]>;
}

export type AccountContext = Pick<SendContext, "settings" | "renewSecrets">;

export type ReadBack =
  | ({ found: "confirmed"; outcome: "done" | "awaiting" } & Evidence)
  | { found: "contradicted"; reason: string }
  /** It is there, and the provider says that it did not arrive. */
  | { found: "failed"; result: Failed }
  /** Nothing was found, or the provider cannot be asked. That proves nothing. */
  | { found: "unreadable" };

/** Sends one kind of act through one provider. */
export interface Transport<Secrets = Record<string, Json>> {
  /** Gives `unconfirmed` whenever it may have gone. A throw counts as that too. */
  send(outgoing: Outgoing, link: Link<Secrets>, context: SendContext): Promise<Result>;
  /** Its protocol has a later moment at which nothing has left, as SMTP has before the message. It asks `handOver` then. */
  handsOverLate?: boolean;
  /** Whether `readBack` has anywhere to look for this account. Without this method, it has. */
  canReadBack?(link: Link<Secrets>, settings: Settings): boolean;
  readBack?(outgoing: Outgoing, link: Link<Secrets>, context: SendContext): Promise<ReadBack>;
}

/** An account that was checked when it was entered. */
export interface Checked<Secrets = Record<string, Json>> {
  /** Who it is at the provider. Linking the same identity again mends the account. */
  identity: string;
  /** The sender that a face shows, such as an address or a number. */
  label: string;
  secrets: Secrets;
  channels: Channel[];
  seesReplies: boolean;
  /** What it cannot do, in words for the person, as for a trial account. */
  caveat?: string;
  /** A connected server's tools, by `mcp:<server>/<tool>`. */
  tools?: Record<string, { description: string; schema: Json }>;
}

export interface Reading {
  /** What the last finished read gave back, or null before the first. */
  cursor: Json;
  /** Nothing older than this is wanted. In real time. */
  since: Date;
  /** Rejects if the mail could not be taken in. It must then be handed over again by the next read. */
  take(raw: Buffer, receivedAt: Date): Promise<void>;
  /** Keeps the place that a long read has come to, in case it gets no further. */
  save(cursor: Json): Promise<void>;
}

/**
 * Hands over the mail that has arrived since the last read, and changes nothing in the mailbox. It is `refused`, in
 * words for the person, when only they can mend it. It throws when it may work later. `missedAt` is when the latest
 * of the mails that are still to be handed over again first failed.
 */
export type Inbox = (reading: Reading) => Promise<{ cursor: Json; missedAt?: number } | { refused: string }>;

/** One box of the form that links an account. */
export interface FormField {
  name: string;
  label: string;
  hint?: string;
  placeholder?: string;
  kind?: "email" | "url" | "secret" | "port";
  optional?: true;
  /** Most people leave it alone, so it is folded away. */
  rare?: true;
}

/** What was typed names a server at which the person must sign in. `verifier` comes back to `SignIn.redeem`. */
export interface ConsentRedirect {
  consentUrl: string;
  verifier: string;
}

/**
 * Linking by OAuth. It begins at `/api/person/oauth/<service>?for=<purpose>` or, with no `url`, at a `ConsentRedirect` from the
 * typed form. It comes back to `callbackPath`.
 */
export interface SignIn<Secrets> {
  service: string;
  purpose: string;
  /** The service, as the person knows it. */
  title: string;
  /** Whether the operator has registered this bench with the service. */
  isSetUp(settings: Settings): boolean;
  /** Where the person gives their consent. `verifier` is PKCE's. */
  url?(settings: Settings, state: string, verifier: string): string | Promise<string>;
  /** Trades the code for an account. Null when the person withheld a permission that it cannot do without. */
  redeem(settings: Settings, code: string, verifier: string, issuer?: string): Promise<Checked<Secrets> | null>;
}

export const callbackPath = (service: string): string => `/api/person/oauth/${service}/callback`;

/** The manifest of one outside service: all that the rest of the bench knows of it. */
export interface Provider<Secrets = Record<string, Json>> {
  name: string;
  /** How a person is offered it. `mcp` stands for the channel of any server. */
  offer?: { title: string; button: string; channels: Channel[] };
  /** Linking by typing. `check` tries what `fields` has read. Without `form`, the pages have a guided one. */
  link?: {
    fields: z.ZodObject;
    form?: FormField[];
    /** What was typed for an account, by field, so that mending it starts from there. Never a secret. */
    typed?(link: Link<Secrets>): Record<string, string | number | undefined>;
    check(fields: Record<string, unknown>, settings: Settings): Promise<Checked<Secrets> | ConsentRedirect | Refusal>;
  };
  signIn?: SignIn<Secrets>;
  transports: Partial<Record<ActKind, Transport<Secrets>>>;
  /** Null for an account whose mail the bench cannot read. */
  inbox?(link: Link<Secrets>, context: AccountContext): Inbox | null;
}
