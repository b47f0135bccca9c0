import { z } from "zod";
import {
  acts,
  dealOptOuts,
  dealPauses,
  dealPermissions,
  dealSteps,
  deals,
  itemMarks,
  replies,
  stepMembers,
} from "../../../../db/schema/deals";
import type { Channel, Json } from "../../../core/acts/block";
import { Card } from "../../../core/acts/document";
import type {
  Act,
  Addressee,
  Answer,
  Copy,
  Deal,
  Ending,
  Member,
  Outcome,
  Pause,
  Permission,
  Recipient,
  Reply,
  Step,
  Values,
} from "../../../core/walk/deal";
import { OnlyIf, PlannedStep, Repeats, StepTerms } from "../../../core/walk/planned-step";
import { iso } from "../../../core/walk/time";
import { column, converted, type Field, nullable, object, optional, parsed } from "./fields";

// Where each field of the snapshot is stored. Loading and saving are both made from this, so a new field needs its
// column and one line here.

/** Whatever a JSON column holds is JSON. Walking it would only let a deeply nested value overflow the stack. */
const AnyJson = z.custom<Json>((value) => value !== undefined);

export const JsonByName = z.record(z.string(), AnyJson);

/** Which channels there are is for the providers to say. */
const ChannelName = z.custom<Channel>((value) => typeof value === "string");

const Skip = z.object({ reason: z.string(), at: z.string(), by: z.enum(["agent", "person", "bench"]) });

/** The column holds a step's skips beside its loop. On a step that does not repeat, it holds only those. */
const RepeatsColumn = z.looseObject({ skipped: z.record(z.string(), Skip).optional() }).nullable();

export const CLOCK = object<Deal["clock"]>({
  at: deals.clockAt,
  turn: deals.whoseTurn,
  since: deals.turnSince,
  agentSince: deals.agentSince,
  agentMs: deals.agentMs,
  reminders: deals.reminders,
});

export const DEAL = object<Omit<Deal, "steps" | "replies" | "permissions" | "pauses" | "optOuts" | "edges">>({
  id: deals.id,
  wantId: deals.wantId,
  personId: deals.personId,
  agentId: deals.agentId,
  practice: deals.practice,
  ownAgent: deals.ownAgent,
  spanDays: deals.spanDays,
  signedAt: deals.signedAt,
  said: parsed(deals.said, JsonByName),
  toolSchemas: parsed(deals.toolSchemas, JsonByName),
  restored: deals.restored,
  heldByRestore: deals.heldByRestore,
  leftOut: deals.leftOut,
  ending: nullable({
    resolution: deals.resolution,
    at: deals.endedAt,
    note: deals.endingNote,
    satisfaction: deals.satisfaction,
  }),
  // Rules are compared as JSON, so these keep the order of `rulesFor`.
  rules: object({
    timezone: deals.timezone,
    country: deals.country,
    personName: deals.personName,
    repeatsOn: deals.repeatsOn,
    sendingPaused: deals.sendingPaused,
    caps: object({ email: deals.emailCap, text: deals.textCap, call: deals.callCap, post: deals.postCap }),
  }),
  clock: CLOCK,
  parked: converted(
    object<{ isParked: boolean; reason: string | null }>({ isParked: deals.parked, reason: deals.parkedReason }),
    ({ isParked, reason }) => (isParked ? { reason } : null),
    (parked) => ({ isParked: parked !== null, reason: parked?.reason ?? null }),
  ),
  revision: nullable({
    state: deals.offerState,
    hash: deals.offerHash,
    why: deals.offerWhy,
    first: deals.offerFirst,
    steps: parsed(deals.offerSteps, z.array(PlannedStep).readonly()),
    spanDays: deals.offerSpanDays,
    note: deals.offerNote,
  }),
  pulse: nullable({
    changed: deals.pulseChanged,
    now: deals.pulseNow,
    next: deals.pulseNext,
    progress_percent: deals.pulsePercent,
    blocker: deals.pulseBlocker,
    at: converted(column<number>(deals.pulseAt), iso, Date.parse),
  }),
});

export const PERMISSION = object<Permission & { channel: string }>({
  channel: dealPermissions.channel,
  account: dealPermissions.account,
  label: dealPermissions.label,
  broken: nullable({ reason: dealPermissions.brokenReason, at: dealPermissions.brokenAt }),
});

export const PAUSE = object<Pause>({ from: dealPauses.from, to: dealPauses.to });

export const OPT_OUT = object<{ recipient: string; reason: string }>({
  recipient: dealOptOuts.recipient,
  reason: dealOptOuts.reason,
});

export const LOOP = converted(
  parsed(dealSteps.repeats, RepeatsColumn),
  (column): Pick<Step, "repeats" | "skips"> => ({
    repeats: column?.cadence ? Repeats.parse(column) : null,
    skips: column?.skipped ?? {},
  }),
  ({ repeats, skips }) => (Object.keys(skips).length ? { ...repeats, skipped: skips } : repeats && { ...repeats }),
);

type InOtherRows =
  "acts" | "stops" | "sentBack" | "corrections" | "formerCards" | "triggers" | "endings" | "answer" | "outcome";

export const STEP = object<
  Omit<Step, InOtherRows | "repeats" | "skips"> & {
    answer: Omit<Answer, "members"> | null;
    outcome: Omit<Outcome, "cards"> | null;
    endings: readonly Ending[] | null;
  }
>({
  id: dealSteps.id,
  number: dealSteps.number,
  kind: dealSteps.kind,
  title: dealSteps.title,
  terms: parsed(dealSteps.terms, StepTerms),
  only_if: parsed(dealSteps.onlyIf, OnlyIf.nullable()),
  status: dealSteps.status,
  openedAt: dealSteps.openedAt,
  closedAt: dealSteps.closedAt,
  round: dealSteps.round,
  changeRequest: dealSteps.changeRequest,
  unread: dealSteps.unread,
  stopped: dealSteps.stopped,
  awaitsNote: dealSteps.awaitsNote,
  settled: dealSteps.settled,
  endings: converted(
    column<boolean>(dealSteps.hasEndings),
    (hasEndings): readonly Ending[] | null => (hasEndings ? [] : null),
    (endings) => endings !== null,
  ),
  answer: nullable({ values: parsed(dealSteps.answerValues, JsonByName) }),
  outcome: nullable({
    receiptId: dealSteps.outcomeId,
    number: dealSteps.outcomeNumber,
    approved: dealSteps.outcomeApproved,
  }),
  schedule: nullable({
    firstDay: dealSteps.firstDay,
    minuteOfDay: dealSteps.minuteOfDay,
    allowedAt: dealSteps.scheduledAt,
  }),
  tooBig: nullable({
    items: dealSteps.tooBigItems,
    fits: dealSteps.tooBigFits,
    days_needed: dealSteps.tooBigDaysNeeded,
    days_left: dealSteps.tooBigDaysLeft,
  }),
});

export const MEMBER = object<Member>({
  key: stepMembers.key,
  label: stepMembers.label,
  data: parsed(stepMembers.data, Card.nullable()),
  emails: stepMembers.emails,
  phones: stepMembers.phones,
  contactId: stepMembers.contactRef,
  fileIds: optional(stepMembers.fileIds),
  day: optional(stepMembers.day),
  of: optional(stepMembers.of),
  replyId: optional(stepMembers.replyId),
});

export const ENDING = object<Ending>({ member: MEMBER, status: stepMembers.ending });

export const MARK = object<{
  item: string;
  stop?: Step["stops"][string];
  sentBack?: string;
  corrections: Values | null;
}>({
  item: itemMarks.item,
  stop: optional(itemMarks.stop),
  sentBack: optional(itemMarks.sentBackNote),
  corrections: parsed(itemMarks.corrections, JsonByName.nullable()),
});

const RECIPIENTS: Field<readonly Recipient[]> = converted(
  object<{ addresses: string[]; names: string[]; contacts: (string | null)[]; sources: (string | null)[] }>({
    addresses: acts.addresses,
    names: acts.names,
    contacts: acts.contactRefs,
    sources: acts.sourceUrls,
  }),
  ({ addresses, names, contacts, sources }): readonly Recipient[] =>
    addresses.map((address, place) => {
      const recipient = { name: names[place] ?? "", address, contactId: contacts[place] ?? null };
      return sources[place] ? { ...recipient, sourceUrl: sources[place] } : recipient;
    }),
  (to) => ({
    addresses: to.map(({ address }) => address),
    names: to.map(({ name }) => name),
    contacts: to.map(({ contactId }) => contactId),
    sources: to.map(({ sourceUrl }) => sourceUrl ?? null),
  }),
);

const COPIES: Field<readonly Copy[]> = converted(
  object<{ addresses: string[]; names: string[]; contacts: (string | null)[]; sources: Copy["source"][] }>({
    addresses: acts.copyAddresses,
    names: acts.copyNames,
    contacts: acts.copyRefs,
    sources: acts.copySources,
  }),
  ({ addresses, names, contacts, sources }): readonly Copy[] =>
    addresses.map((address, place) => ({
      name: names[place] ?? "",
      address,
      contactId: contacts[place] ?? null,
      source: sources[place] ?? "agent",
    })),
  (cc) => ({
    addresses: cc.map(({ address }) => address),
    names: cc.map(({ name }) => name),
    contacts: cc.map(({ contactId }) => contactId),
    sources: cc.map(({ source }) => source),
  }),
);

export const ACT = object<Act>({
  id: acts.id,
  item: acts.item,
  tool: acts.tool,
  channel: parsed(acts.channel, ChannelName.nullable()),
  state: acts.state,
  by: acts.by,
  filedAt: acts.filedAt,
  filedHash: acts.filedHash,
  wordsHash: acts.wordsHash,
  edited: acts.edited,
  named: acts.named,
  letterHash: acts.letterHash,
  subject: acts.subject,
  to: RECIPIENTS,
  cc: COPIES,
  withheld: acts.withheld,
  expiresAt: acts.expiresAt,
  remarks: acts.remarks,
  thread: nullable({
    references: acts.threadReferences,
    subject: acts.threadSubject,
    providerThread: acts.threadAtProvider,
  }),
  update: nullable({
    of: acts.updateOf,
    sequence: acts.updateSequence,
    news: acts.updateNews,
    start: acts.updateStart,
    end: acts.updateEnd,
  }),
  approval: nullable({
    at: acts.approvedAt,
    order: acts.approvalOrder,
    account: acts.account,
    tapped: acts.tappedHash,
    hash: acts.approvedHash,
    name: acts.approvedName,
  }),
  delay: nullable({ until: acts.delayedUntil, cause: acts.delayCause }),
  attempt: nullable({
    number: acts.attempts,
    paced: converted<number | null, number>(
      column(acts.pacedAttempts),
      (count) => count ?? 0,
      (count) => count || null,
    ),
    at: acts.attemptedAt,
    day: acts.attemptDay,
    doubtAt: acts.doubtAt,
    spentRefs: acts.spentRefs,
  }),
  sent: nullable({
    at: acts.sentAt,
    messageId: acts.messageId,
    providerRef: acts.providerRef,
    providerThread: acts.providerThread,
    output: parsed(acts.output, AnyJson),
    answer: acts.answer,
    readBack: acts.readBack,
  }),
  failure: nullable({
    kind: acts.failureKind,
    reason: acts.failureReason,
    at: acts.failedAt,
    badAddresses: acts.badAddresses,
  }),
});

/** A row names steps by id, where the snapshot names them by number. */
export const REPLY = object<Omit<Reply, "step" | "takenBy"> & { step: string; takenBy: string | null }>({
  id: replies.id,
  step: replies.stepId,
  item: replies.item,
  actId: replies.actId,
  label: replies.label,
  from: object<Omit<Recipient, "sourceUrl">>({
    name: replies.fromName,
    address: replies.fromAddress,
    contactId: replies.fromContactRef,
  }),
  replyTo: replies.replyTo,
  others: converted(
    object<{ addresses: string[]; names: string[] }>({ addresses: replies.otherAddresses, names: replies.otherNames }),
    ({ addresses, names }): readonly Addressee[] =>
      addresses.map((address, place) => ({ name: names[place] ?? "", address })),
    (others) => ({ addresses: others.map(({ address }) => address), names: others.map(({ name }) => name) }),
  ),
  via: replies.via,
  thread: object({
    references: replies.threadReferences,
    subject: replies.threadSubject,
    providerThread: replies.threadAtProvider,
  }),
  at: replies.at,
  readsAs: replies.readsAs,
  values: parsed(replies.values, JsonByName),
  dismissed: replies.dismissed,
  takenBy: replies.takenBy,
});
