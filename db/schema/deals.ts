import { sql } from "drizzle-orm";
import {
  type AnyPgColumn,
  bigint,
  boolean,
  check,
  doublePrecision,
  foreignKey,
  index,
  integer,
  json,
  jsonb,
  pgTable,
  primaryKey,
  text,
  unique,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import { agents } from "./agents";
import { instant, oneOf, together } from "./columns";
import { contacts } from "./contacts";
import { people } from "./people";
import { proposals, wants } from "./wants";

// What the columns mean is told in lib/core/walk/deal.ts. Free-form values are `json`, not `jsonb`, because the order of
// a card's fields is its meaning: the first one is its label.

const RESOLUTIONS = ["delivered", "failed", "walked", "ended", "lapsed", "withdrawn"] as const;
const TURNS = ["person", "agent", "outside"] as const;
const OFFER_STATES = ["waiting", "allowed", "declined", "withdrawn"] as const;
const STEP_KINDS = ["signed", "who", "give", "choose", "connect", "do", "work", "act", "wait", "finish"] as const;
const STEP_STATUSES = ["upcoming", "open", "running", "closed"] as const;
const SETTLEMENTS = ["released", "returned"] as const;
const LISTS = ["picked", "handed_over", "former", "each_time", "ending"] as const;
const STOPS = ["stopped", "not_needed"] as const;
const LIVE = ["held", "approved", "sending", "awaiting"] as const;
const ACT_STATES = [...LIVE, "done", "failed", "sent_back", "denied", "replaced", "withdrawn"] as const;
const AUTHORS = ["agent", "person", "bench"] as const;
const COPY_SOURCES = ["agent", "person", "thread"] as const;
const NEWS = ["booked", "moved", "cancelled"] as const;
const DELAYS = ["cap", "retry"] as const;
const FAILURES = ["item", "transient", "account", "unconfirmed", "contradicted", "sent_back", "denied"] as const;
const ANSWERS = ["yes", "no"] as const;
const READ_BACKS = ["confirmed", "unreadable"] as const;
const ADDRESS_KINDS = ["email", "phone"] as const;

const flag = (name: string) => boolean(name).notNull().default(false);
const counter = (name: string) => integer(name).notNull().default(0);
const large = (name: string) => bigint(name, { mode: "number" });
const texts = (name: string) => text(name).array().notNull().default([]);

/** An erasure resets the columns that it does not name, so each new one is nullable or has a default. */
export const deals = pgTable(
  "deals",
  {
    id: uuid("id").primaryKey(),
    wantId: uuid("want_id").references(() => wants.id, { onDelete: "set null" }),
    proposalId: uuid("proposal_id")
      .unique()
      .references(() => proposals.id, { onDelete: "set null" }),
    personId: uuid("person_id")
      .notNull()
      .references(() => people.id),
    agentId: uuid("agent_id")
      .notNull()
      .references(() => agents.id),
    practice: flag("practice"),
    ownAgent: flag("own_agent"),
    spanDays: counter("span_days"),
    signedAt: instant("signed_at").notNull(),
    said: json("said").notNull().default({}),
    toolSchemas: json("tool_schemas").notNull().default({}),
    restored: flag("restored"),
    heldByRestore: instant("held_by_restore"),
    leftOut: texts("left_out"),
    parked: flag("parked"),
    parkedReason: text("parked_reason"),
    erased: flag("erased"),

    resolution: text("resolution", { enum: RESOLUTIONS }),
    endedAt: instant("ended_at"),
    endingNote: text("ending_note"),
    satisfaction: integer("satisfaction"),

    timezone: text("timezone").notNull().default("UTC"),
    country: text("country"),
    personName: text("person_name").notNull().default(""),
    repeatsOn: flag("repeats_on"),
    sendingPaused: flag("sending_paused"),
    emailCap: large("email_cap"),
    textCap: large("text_cap"),
    callCap: large("call_cap"),
    postCap: large("post_cap"),

    clockAt: instant("clock_at").notNull(),
    whoseTurn: text("whose_turn", { enum: TURNS }),
    turnSince: instant("turn_since").notNull(),
    agentSince: instant("agent_since"),
    agentMs: large("agent_ms").notNull().default(0),
    reminders: counter("reminders"),

    pulseAt: instant("pulse_at"),
    pulseChanged: text("pulse_changed"),
    pulseNow: text("pulse_now"),
    pulseNext: text("pulse_next"),
    pulsePercent: doublePrecision("pulse_percent"),
    pulseBlocker: text("pulse_blocker"),

    // The agent's latest revision of the plan.
    offerState: text("offer_state", { enum: OFFER_STATES }),
    offerHash: text("offer_hash"),
    offerWhy: text("offer_why"),
    offerFirst: integer("offer_first"),
    offerSteps: json("offer_steps"),
    offerSpanDays: integer("offer_span_days"),
    offerNote: text("offer_note"),

    /** New on every write, so a process knows whether the snapshot that it remembers is still true. */
    revision: uuid("revision").notNull().defaultRandom(),
    /**
     * The latest revisions, newest first, each followed by the acts that it changed. It starts afresh when anything but
     * acts and the clock changes. A process that remembers one of these revisions need read only the acts before it.
     */
    trail: uuid("trail").array(),
    /** Salts the record's content hashes. Erasing it makes them unguessable for good. */
    salt: text("salt").notNull().default(""),
    lastSeq: counter("last_seq"),
    lastHash: text("last_hash"),

    // What `advance` works out, stored so that lists need no snapshot.
    why: text("why").notNull().default(""),
    agentHasMove: flag("agent_has_move"),
    waitsOnPerson: flag("waits_on_person"),
    /** Live, or ended with something still to send or to hear. */
    inPlay: boolean("in_play").notNull().default(true),
    wakeAt: instant("wake_at"),
    wakeFailures: counter("wake_failures"),
    wakeError: text("wake_error"),
  },
  (t) => [
    check("deals_resolution", oneOf(t.resolution, RESOLUTIONS)),
    check("deals_turn", oneOf(t.whoseTurn, TURNS)),
    check("deals_live_has_turn", sql`(${t.resolution} is null) = (${t.whoseTurn} is not null)`),
    check("deals_ending", together(t.resolution, t.endedAt)),
    check("deals_pulse", together(t.pulseAt, t.pulseChanged, t.pulseNow, t.pulseNext, t.pulsePercent)),
    check("deals_offer_state", oneOf(t.offerState, OFFER_STATES)),
    check("deals_offer", together(t.offerState, t.offerHash, t.offerWhy, t.offerFirst, t.offerSteps, t.offerSpanDays)),
    index("deals_due").on(t.wakeAt).where(sql`${t.wakeAt} is not null`),
    index("deals_of_person").on(t.personId, t.signedAt),
    index("deals_of_agent").on(t.agentId, t.signedAt),
    index("deals_of_want").on(t.wantId),
    index("deals_agent_moves").on(t.agentId).where(sql`${t.agentHasMove}`),
  ],
);

const dealId = () =>
  uuid("deal_id")
    .notNull()
    .references(() => deals.id);

const position = () => integer("position").notNull();

export const dealPermissions = pgTable(
  "deal_permissions",
  {
    dealId: dealId(),
    channel: text("channel").notNull(),
    position: position(),
    /** `agent_mailbox` or a linked account's id. */
    account: text("account").notNull(),
    label: text("label").notNull(),
    brokenAt: instant("broken_at"),
    brokenReason: text("broken_reason"),
  },
  (t) => [
    primaryKey({ columns: [t.dealId, t.channel] }),
    check("deal_permissions_broken", together(t.brokenAt, t.brokenReason)),
    index("deal_permissions_on_account").on(t.account).where(sql`${t.account} <> 'agent_mailbox'`),
  ],
);

export const dealPauses = pgTable(
  "deal_pauses",
  { dealId: dealId(), position: position(), from: instant("began_at").notNull(), to: instant("ended_at") },
  (t) => [primaryKey({ columns: [t.dealId, t.position] })],
);

export const dealOptOuts = pgTable(
  "deal_opt_outs",
  {
    dealId: dealId(),
    /** The channel and the address. */
    recipient: text("recipient").notNull(),
    position: position(),
    reason: text("reason").notNull(),
  },
  (t) => [primaryKey({ columns: [t.dealId, t.recipient] })],
);

export const dealSteps = pgTable(
  "deal_steps",
  {
    id: uuid("id").primaryKey(),
    dealId: dealId(),
    /** Only its place. Other rows point at its id. */
    number: integer("number").notNull(),
    kind: text("kind", { enum: STEP_KINDS }).notNull(),
    title: text("title").notNull(),
    terms: json("terms").notNull(),
    repeats: jsonb("repeats"),
    onlyIf: jsonb("only_if"),

    status: text("status", { enum: STEP_STATUSES }).notNull(),
    openedAt: instant("opened_at"),
    closedAt: instant("closed_at"),
    round: counter("round"),
    changeRequest: text("change_request"),
    unread: counter("unread"),
    stopped: flag("stopped"),
    awaitsNote: flag("awaits_note"),
    settled: text("settled", { enum: SETTLEMENTS }),
    /** Its list was stored when it closed, even if that was empty. */
    hasEndings: flag("has_endings"),
    /** Null until the person fills the slot. */
    answerValues: json("answer_values"),

    outcomeId: uuid("outcome_id").references((): AnyPgColumn => outcomes.id),
    outcomeNumber: doublePrecision("outcome_number"),
    outcomeApproved: boolean("outcome_approved"),

    scheduledAt: instant("scheduled_at"),
    firstDay: integer("first_day"),
    minuteOfDay: integer("minute_of_day"),

    tooBigItems: integer("too_big_items"),
    tooBigFits: integer("too_big_fits"),
    tooBigDaysNeeded: integer("too_big_days_needed"),
    tooBigDaysLeft: integer("too_big_days_left"),
  },
  (t) => [
    // Its migration makes this DEFERRABLE, which Drizzle cannot say, so that one statement can renumber many steps.
    unique("deal_steps_in_order").on(t.dealId, t.number),
    unique("deal_steps_of_deal").on(t.dealId, t.id),
    check("deal_steps_kind", oneOf(t.kind, STEP_KINDS)),
    check("deal_steps_status", oneOf(t.status, STEP_STATUSES)),
    check("deal_steps_settled", oneOf(t.settled, SETTLEMENTS)),
    check("deal_steps_outcome", together(t.outcomeId, t.outcomeApproved)),
    check("deal_steps_schedule", together(t.scheduledAt, t.firstDay, t.minuteOfDay)),
    check("deal_steps_too_big", together(t.tooBigItems, t.tooBigFits, t.tooBigDaysNeeded, t.tooBigDaysLeft)),
    index("deal_steps_by_outcome").on(t.outcomeId).where(sql`${t.outcomeId} is not null`),
  ],
);

const ownStep = () =>
  uuid("step_id")
    .notNull()
    .references(() => dealSteps.id, { onDelete: "cascade" });

/** One key that ties a row to its deal, and to a step of that same deal. */
const stepOfDeal = (name: string, deal: AnyPgColumn, step: AnyPgColumn) =>
  foreignKey({ name, columns: [deal, step], foreignColumns: [dealSteps.dealId, dealSteps.id] });

/** The people, cards and replies on a step's stored lists. */
export const stepMembers = pgTable(
  "step_members",
  {
    id: uuid("id").primaryKey(),
    stepId: ownStep(),
    list: text("list", { enum: LISTS }).notNull(),
    position: position(),
    key: text("key").notNull(),
    label: text("label").notNull(),
    data: json("data"),
    emails: texts("emails"),
    phones: texts("phones"),
    /** Who it is. Letters and replies are matched by it, even once the contact has been deleted. */
    contactRef: text("contact_ref"),
    /** Set where a contact was picked, while they exist. It refuses the deletion of one whose deals were not told. */
    contactId: uuid("contact_id").references(() => contacts.id),
    fileIds: uuid("file_ids").array(),
    day: integer("day"),
    of: text("of_key"),
    replyId: uuid("reply_id").references(() => replies.id),
    ending: text("ending", { enum: STOPS }),
  },
  (t) => [
    check("step_members_list", oneOf(t.list, LISTS)),
    check("step_members_ending", oneOf(t.ending, STOPS)),
    index("step_members_of_step").on(t.stepId),
    index("step_members_by_contact").on(t.contactId).where(sql`${t.contactId} is not null`),
    index("step_members_by_reply").on(t.replyId).where(sql`${t.replyId} is not null`),
  ],
);

/** Items that were stopped one by one, brought back with a note, or corrected by the person. */
export const itemMarks = pgTable(
  "item_marks",
  {
    stepId: ownStep(),
    item: text("item").notNull(),
    stop: text("stop", { enum: STOPS }),
    sentBackNote: text("sent_back_note"),
    corrections: json("corrections"),
  },
  (t) => [primaryKey({ columns: [t.stepId, t.item] }), check("item_marks_stop", oneOf(t.stop, STOPS))],
);

export const acts = pgTable(
  "acts",
  {
    id: uuid("id").primaryKey(),
    dealId: uuid("deal_id").notNull(),
    stepId: uuid("step_id").notNull(),
    personId: uuid("person_id")
      .notNull()
      .references(() => people.id),
    /** The order of filing. The database gives it, since a change does not load every earlier act. */
    position: large("position").notNull().generatedByDefaultAsIdentity(),
    item: text("item").notNull(),
    tool: text("tool").notNull(),
    channel: text("channel"),
    state: text("state", { enum: ACT_STATES }).notNull(),
    by: text("author", { enum: AUTHORS }).notNull(),
    filedAt: instant("filed_at").notNull(),
    filedHash: text("filed_hash").notNull(),
    wordsHash: text("words_hash").notNull(),
    edited: flag("edited"),
    named: flag("named"),
    letterHash: text("letter_hash"),
    subject: text("subject"),
    expiresAt: instant("expires_at"),
    remarks: texts("remarks"),

    // Each recipient has the same place in all four.
    addresses: texts("addresses"),
    names: texts("names"),
    contactRefs: texts("contact_refs").$type<(string | null)[]>(),
    sourceUrls: texts("source_urls").$type<(string | null)[]>(),

    // And so has each copy, in these four.
    copyAddresses: texts("copy_addresses"),
    copyNames: texts("copy_names"),
    copyRefs: texts("copy_refs").$type<(string | null)[]>(),
    copySources: text("copy_sources", { enum: COPY_SOURCES }).array().notNull().default([]),
    withheld: texts("withheld"),

    threadReferences: text("thread_references").array(),
    threadSubject: text("thread_subject"),
    threadAtProvider: text("thread_at_provider"),

    // On a booking's letter, or a change to a calendar event.
    updateOf: uuid("update_of").references((): AnyPgColumn => acts.id),
    updateSequence: integer("update_sequence"),
    updateNews: text("update_news", { enum: NEWS }),
    updateStart: instant("update_start"),
    updateEnd: instant("update_end"),

    approvedAt: instant("approved_at"),
    approvalOrder: integer("approval_order"),
    /** `agent_mailbox` or a linked account's id. */
    account: text("account"),
    tappedHash: text("tapped_hash"),
    approvedHash: text("approved_hash"),
    approvedName: text("approved_name"),

    delayedUntil: instant("delayed_until"),
    delayCause: text("delay_cause", { enum: DELAYS }),

    attemptedAt: instant("attempted_at"),
    attempts: integer("attempts"),
    pacedAttempts: integer("paced_attempts"),
    attemptDay: integer("attempt_day"),
    doubtAt: instant("doubt_at"),
    spentRefs: text("spent_refs").array(),

    sentAt: instant("sent_at"),
    messageId: text("message_id"),
    providerRef: text("provider_ref"),
    providerThread: text("provider_thread"),
    output: json("output"),
    answer: text("answer", { enum: ANSWERS }),
    readBack: text("read_back", { enum: READ_BACKS }),

    failedAt: instant("failed_at"),
    failureKind: text("failure_kind", { enum: FAILURES }),
    failureReason: text("failure_reason"),
    badAddresses: text("bad_addresses").array(),
  },
  (t) => [
    stepOfDeal("acts_step", t.dealId, t.stepId),
    index("acts_of_step").on(t.dealId, t.stepId),
    uniqueIndex("acts_one_live_an_item").on(t.dealId, t.stepId, t.item).where(oneOf(t.state, LIVE)),
    check("acts_state", oneOf(t.state, ACT_STATES)),
    check(
      "acts_leave_only_approved",
      sql`${t.approvedAt} is not null or not ${oneOf(t.state, ["approved", "sending", "awaiting", "done"])}`,
    ),
    check("acts_author", oneOf(t.by, AUTHORS)),
    check("acts_approval", together(t.approvedAt, t.approvalOrder, t.account, t.tappedHash, t.approvedHash)),
    check(
      "acts_update",
      sql`${together(t.updateOf, t.updateSequence, t.updateNews, t.updateStart, t.updateEnd)} and ${oneOf(t.updateNews, NEWS)}`,
    ),
    index("acts_updates").on(t.updateOf).where(sql`${t.updateOf} is not null`),
    check("acts_delay", sql`${together(t.delayedUntil, t.delayCause)} and ${oneOf(t.delayCause, DELAYS)}`),
    check("acts_attempt", together(t.attemptedAt, t.attempts, t.attemptDay, t.doubtAt, t.spentRefs)),
    check("acts_result", sql`${oneOf(t.answer, ANSWERS)} and ${oneOf(t.readBack, READ_BACKS)}`),
    check(
      "acts_failure",
      sql`${together(t.failedAt, t.failureKind, t.failureReason, t.badAddresses)} and ${oneOf(t.failureKind, FAILURES)}`,
    ),
    // What comes back is matched by these three.
    index("acts_by_address").using("gin", t.addresses).where(sql`${t.attemptedAt} is not null`),
    index("acts_by_message_id").on(t.messageId).where(sql`${t.messageId} is not null`),
    index("acts_by_provider_ref").on(t.providerRef).where(sql`${t.providerRef} is not null`),
    index("acts_in_doubt")
      .on(t.attemptedAt)
      .where(oneOf(t.failureKind, ["unconfirmed", "contradicted"])),
  ],
);

/** The words of acts, under their hash. They are only ever added, so an approved hash cannot come to mean other words. */
export const actWords = pgTable(
  "act_words",
  { dealId: dealId(), hash: text("hash").notNull(), words: json("words").notNull() },
  (t) => [primaryKey({ columns: [t.dealId, t.hash] })],
);

export const replies = pgTable(
  "replies",
  {
    id: uuid("id").primaryKey(),
    dealId: uuid("deal_id").notNull(),
    stepId: uuid("step_id").notNull(),
    position: position(),
    item: text("item").notNull(),
    actId: uuid("act_id")
      .notNull()
      .references(() => acts.id),
    label: text("label").notNull(),
    fromName: text("from_name").notNull(),
    fromAddress: text("from_address").notNull(),
    fromContactRef: text("from_contact_ref"),
    replyTo: text("reply_to"),
    otherAddresses: texts("other_addresses"),
    otherNames: texts("other_names"),
    via: text("via", { enum: ADDRESS_KINDS }).notNull(),
    threadReferences: texts("thread_references"),
    threadSubject: text("thread_subject"),
    threadAtProvider: text("thread_at_provider"),
    at: instant("at").notNull(),
    readsAs: text("reads_as", { enum: ANSWERS }),
    values: json("noted_values").notNull().default({}),
    dismissed: text("dismissed"),
    takenBy: uuid("taken_by"),
    text: text("text").notNull().default(""),
    quoted: text("quoted"),
    fileIds: uuid("file_ids").array().notNull().default([]),
  },
  (t) => [
    stepOfDeal("replies_step", t.dealId, t.stepId),
    stepOfDeal("replies_taken_by", t.dealId, t.takenBy),
    check("replies_via", oneOf(t.via, ADDRESS_KINDS)),
    check("replies_reads_as", oneOf(t.readsAs, ANSWERS)),
    uniqueIndex("replies_in_order").on(t.dealId, t.position),
    index("replies_to_act").on(t.actId),
  ],
);

export const outcomes = pgTable(
  "outcomes",
  {
    id: uuid("id").primaryKey(),
    dealId: uuid("deal_id").notNull(),
    stepId: uuid("step_id").notNull(),
    note: text("note").notNull(),
    document: json("document"),
    fileIds: uuid("file_ids").array().notNull(),
    filedAt: instant("filed_at").notNull(),
  },
  (t) => [stepOfDeal("outcomes_step", t.dealId, t.stepId).onDelete("cascade"), index("outcomes_of_deal").on(t.dealId)],
);

export const stepMessages = pgTable(
  "step_messages",
  {
    id: uuid("id").primaryKey(),
    dealId: uuid("deal_id").notNull(),
    stepId: uuid("step_id").notNull(),
    author: text("author", { enum: ["person", "agent"] }).notNull(),
    text: text("text").notNull(),
    fileIds: uuid("file_ids").array().notNull().default([]),
    at: instant("at").notNull(),
  },
  (t) => [
    stepOfDeal("step_messages_step", t.dealId, t.stepId).onDelete("cascade"),
    index("step_messages_of_deal").on(t.dealId, t.at),
  ],
);
