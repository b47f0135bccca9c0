import type { AddressKind, Channel, Json, Words } from "../acts/block";
import type { Card } from "../acts/document";
import type { PlannedStep } from "./planned-step";

/** The snapshot of one deal. It is immutable plain JSON, holds no message bodies, and its instants are epoch milliseconds. */
export interface Deal {
  id: string;
  wantId: string | null;
  personId: string;
  agentId: string;
  practice: boolean;
  /** Its agent is the person's own assistant, which acts only while they chat with it. */
  ownAgent: boolean;
  spanDays: number;
  signedAt: number;
  /** The want's text and the answers given with the pick, by question id. */
  said: Record<string, Json>;
  ending: { resolution: Resolution; at: number; note: string | null; satisfaction: number | null } | null;
  /** Step `n` is `steps[n - 1]`. */
  steps: readonly Step[];
  replies: readonly Reply[];
  permissions: Partial<Record<Channel, Permission>>;
  /** Argument schemas of connected tools, by tool name. */
  toolSchemas: Record<string, Json>;
  rules: Rules;
  clock: Clock;
  parked: { reason: string | null } | null;
  pulse: Pulse | null;
  /** It came back from a backup, so it may not know all that has gone. */
  restored: boolean;
  /** When it was restored, until the person says to carry on. What they had allowed before then waits. */
  heldByRestore: number | null;
  /** The spells in which the operator made it stand still, oldest first. */
  pauses: readonly Pause[];
  /** Why those on its lists who asked for no more are not written to, by `"<channel> <address>"`. */
  optOuts: Record<string, string>;
  /** The keys of those whom the person has left out. */
  leftOut: readonly string[];
  /** The agent's latest revision of the plan, and what became of it. */
  revision: Revision | null;
  /** Edges made since the snapshot was loaded. Saving turns them into the record's events. */
  edges: readonly Edge[];
}

export interface Revision {
  state: "waiting" | "allowed" | "declined" | "withdrawn";
  hash: string;
  why: string;
  /** The number of its first step. Its pointers count as the deal would. */
  first: number;
  steps: readonly PlannedStep[];
  spanDays: number;
  /** What the person wrote with their verdict. */
  note: string | null;
}

export interface Pause {
  from: number;
  /** Null while it lasts. */
  to: number | null;
}

export type Resolution = "delivered" | "failed" | "walked" | "ended" | "lapsed" | "withdrawn";
export type WhoseTurn = "person" | "agent" | "outside" | null;
export type CappedChannel = "email" | "text" | "call" | "post";

/** What the person's profile and the operator's settings were when the deal last moved. */
export interface Rules {
  timezone: string;
  /** Where a phone number with no country is read. */
  country: string | null;
  personName: string;
  repeatsOn: boolean;
  /** The operator has paused all sending, or this person's. */
  sendingPaused: boolean;
  /** Sends a day. Null is no cap. */
  caps: Record<CappedChannel, number | null>;
}

export interface Clock {
  /** Time has been accounted for up to here. */
  at: number;
  turn: WhoseTurn;
  /** When the ball came to its holder, or the person last tapped. */
  since: number;
  /** Since when the agent's clock has run, while it does, and its time before that. */
  agentSince: number | null;
  agentMs: number;
  reminders: number;
}

export interface Pulse {
  changed: string;
  now: string;
  next: string;
  progress_percent: number;
  blocker: string | null;
  at: string;
}

/** The person's choice of account for one channel of one deal. */
export interface Permission {
  /** `"agent_mailbox"` or a linked account's id. */
  account: string;
  /** The sender that a face shows. */
  label: string;
  /** Why the account stopped working, while it has. */
  broken: { reason: string; at: number } | null;
}

export type StepStatus = "upcoming" | "open" | "running" | "closed";

export interface Step extends PlannedStep {
  id: string;
  number: number;
  status: StepStatus;
  openedAt: number | null;
  closedAt: number | null;
  /** How often the person has asked for changes. */
  round: number;
  changeRequest: string | null;
  /** The person's messages that the agent has not answered. */
  unread: number;
  /** Every act ever filed on the step, oldest first, answers to replies among them. */
  acts: readonly Act[];
  skips: Record<string, Skip>;
  /** Items that the person's Request changes brought back, with their note, until they are filed or skipped again. */
  sentBack: Record<string, string>;
  /** Items stopped one by one, and those that were not needed at the time of a stop. */
  stops: Record<string, "stopped" | "not_needed">;
  /** Collected values that the person has set, by item and name. The agent cannot overwrite them. */
  corrections: Record<string, Values>;
  /** The whole step was stopped, by the person or by the deal's ending. */
  stopped: boolean;
  /** The list as it stood when the step closed. */
  endings: readonly Ending[] | null;
  /** What the person filled a slot with. */
  answer: Answer | null;
  /** The agent's latest outcome, until the person sends it back. */
  outcome: Outcome | null;
  /** Cards that earlier rounds handed over. One that a later step has acted on stays on that step's list. */
  formerCards: readonly Member[];
  /** A reopened step with nothing to bring back waits for a note from the agent. */
  awaitsNote: boolean;
  /** The items of a step that holds its own list: an each-time step, or one more message. */
  triggers: readonly Member[];
  schedule: Schedule | null;
  tooBig: TooBig | null;
  /** Where the step's amount went. */
  settled: "released" | "returned" | null;
}

export type Values = Record<string, Json>;

export interface Skip {
  reason: string;
  at: string;
  by: "agent" | "person" | "bench";
}

/** Somebody or something on a list. */
export interface Member {
  key: string;
  label: string;
  /** The item's card or date. */
  data: Card | null;
  /** Its addresses. A contact's are never shown to the agent. */
  emails: readonly string[];
  phones: readonly string[];
  contactId: string | null;
  /** On a row of the person's: the files that go with its letter. */
  fileIds?: readonly string[];
  /** On a dated item: which date, from 1, and the key of the member that it is for. */
  day?: number;
  of?: string;
  /** On an each-time item: the reply that made it. */
  replyId?: string;
}

export interface Ending {
  member: Member;
  /** Done and skipped items need nothing stored: their acts and skips say so. */
  status: "not_needed" | "stopped" | null;
}

export interface Answer {
  /** The people picked, or the options chosen. */
  members: readonly Member[];
  values: Record<string, Json>;
}

export interface Outcome {
  receiptId: string;
  /** The cards handed over, or the options offered. */
  cards: readonly Member[];
  /** What a step with `proof: "number"` handed over. */
  number: number | null;
  approved: boolean;
}

/** Fixed by the first Allow. Days are counted from 1970-01-01 in the person's time zone. */
export interface Schedule {
  firstDay: number;
  minuteOfDay: number;
  allowedAt: number;
}

export interface TooBig {
  items: number;
  fits: number;
  days_needed: number;
  days_left: number;
}

export type ActState =
  | "held"
  | "approved"
  /** The attempt is committed, and its result is not in. */
  | "sending"
  /** It has gone, and awaits its answer, as a call or an invitation does. */
  | "awaiting"
  | "done"
  | "failed"
  | "sent_back"
  | "denied"
  | "replaced"
  | "withdrawn";

export type FailureKind = "item" | "transient" | "account" | "unconfirmed" | "contradicted" | "sent_back" | "denied";

export interface Recipient {
  name: string;
  /** Empty on an each-time response, which is approved before its recipient is known. */
  address: string;
  contactId: string | null;
  /** Where the agent found somebody who is not in the Contact book. */
  sourceUrl?: string;
}

export interface Addressee {
  name: string;
  address: string;
}

export interface Copy extends Addressee {
  contactId: string | null;
  /** Who put them on the letter. `thread`: the reply that it answers went to them too. */
  source: "agent" | "person" | "thread";
}

export interface Thread {
  subject: string | null;
  /** Message ids, oldest first. The last is the one answered. */
  references: readonly string[];
  /** The provider's own id for the thread, such as Gmail's. */
  providerThread: string | null;
}

export interface Act {
  id: string;
  /** An item's key, `STANDING`, or the key of something that stands beside the list. */
  item: string;
  tool: string;
  /** The permission that carries it. Null for work that nothing carries out. */
  channel: Channel | null;
  state: ActState;
  by: "agent" | "person" | "bench";
  filedAt: number;
  /** The hash of the words as the agent filed them, and as they stand after any edit. The words are stored under the second. */
  filedHash: string;
  wordsHash: string;
  edited: boolean;
  /** False on one that was filed before letters had a sender's name. It keeps its hash, and goes without. */
  named: boolean;
  /** The hash of the letter for many that its words were filled in from. That is stored like any words. */
  letterHash: string | null;
  subject: string | null;
  to: readonly Recipient[];
  cc: readonly Copy[];
  /** The addresses in `cc` that could not be written to when it left. */
  withheld: readonly string[];
  thread: Thread | null;
  /** When its words stop being true, as when a time that it offers has passed. */
  expiresAt: number | null;
  update: Update | null;
  approval: Approval | null;
  /** Why an approved act is not due yet. */
  delay: { until: number; cause: "cap" | "retry" } | null;
  attempt: Attempt | null;
  sent: Sent | null;
  failure: Failure | null;
  /** Delay notices, away notices and the like. */
  remarks: readonly string[];
}

/** What an act says of a booking: a letter to one side, or a change to a calendar event that was made from it. */
export interface Update {
  /** The invitation, or the event. Calendars know it by that act's id. */
  of: string;
  /** iCalendar's: the highest stands, in whatever order they arrive. */
  sequence: number;
  news: "booked" | "moved" | "cancelled";
  start: number;
  end: number;
}

export interface Approval {
  at: number;
  /** The act's place among those allowed in one tap. */
  order: number;
  account: string;
  /** The hash of the face that was on the screen, and of what was approved. They differ after an edit. */
  tapped: string;
  hash: string;
  /** The person's name as the face showed it. Null where the face had none. */
  name: string | null;
}

export interface Attempt {
  number: number;
  /** How many of its tries a host turned away only for the pace. They cost nothing. */
  paced: number;
  at: number;
  /** The person's calendar day on which it left. */
  day: number;
  /** When a missing result is read back. */
  doubtAt: number;
  /** The provider's ids for earlier attempts that failed. Word of those can still come, and changes nothing. */
  spentRefs: readonly string[];
}

export interface Sent {
  at: number;
  messageId: string | null;
  providerRef: string | null;
  providerThread: string | null;
  output: Json;
  answer: "yes" | "no" | null;
  readBack: "confirmed" | "unreadable" | null;
}

export interface Failure {
  kind: FailureKind;
  reason: string;
  at: number;
  /** Addresses that will never work, so a new filing takes the contact's next one. */
  badAddresses: readonly string[];
}

export interface Reply {
  id: string;
  /** The step and item whose act began the thread. */
  step: number;
  item: string;
  actId: string;
  label: string;
  from: Recipient;
  /** Where its writer wants answers, if not at the address that it came from. */
  replyTo: string | null;
  /** Those whom it also went to. */
  others: readonly Addressee[];
  via: AddressKind;
  thread: Thread;
  at: number;
  readsAs: "yes" | "no" | null;
  /** What the agent noted from it, for the steps that collect. */
  values: Values;
  dismissed: string | null;
  /** The each-time step that took it as an item. */
  takenBy: number | null;
}

/** One edge of the walk. `data` is public, so it holds only ids, numbers and fixed words. */
export interface Edge {
  type: string;
  at: number;
  data: Record<string, string | number | boolean | null>;
  /** Private content, or its hash. The record gets a salted hash of it. */
  content?: string;
}

/** Words on their way into storage, beside the snapshot that names them by hash. */
export interface Written {
  hash: string;
  words: Words;
}

/** The key of the one item of a step that does not repeat. */
export const ONLY = "only";

/** The key of the act that an each-time step has approved once for all its items. */
export const STANDING = "each_time";

export const AGENT_MAILBOX = "agent_mailbox";
