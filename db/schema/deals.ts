import { sql } from "drizzle-orm";
import {
  boolean,
  check,
  index,
  integer,
  json,
  jsonb,
  pgTable,
  primaryKey,
  text,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import { agents } from "./agents";
import { instant, oneOf } from "./columns";
import { people } from "./people";

// Each `facts` column holds the rest of that row's part of the snapshot. It is `json`, not `jsonb`,
// because the order of a card's fields is its meaning: the first one is its label.

const RESOLUTIONS = ["delivered", "failed", "walked", "ended", "lapsed", "withdrawn"] as const;
const TURNS = ["person", "agent", "outside"] as const;
const ACT_STATES = [
  "held",
  "approved",
  "sending",
  "awaiting",
  "done",
  "failed",
  "sent_back",
  "denied",
  "replaced",
  "withdrawn",
] as const;

export const deals = pgTable(
  "deals",
  {
    id: uuid("id").primaryKey(),
    wantId: uuid("want_id").notNull(),
    proposalId: uuid("proposal_id").notNull().unique(),
    personId: uuid("person_id")
      .notNull()
      .references(() => people.id),
    agentId: uuid("agent_id")
      .notNull()
      .references(() => agents.id),
    signedAt: instant("signed_at").notNull(),
    resolution: text("resolution", { enum: RESOLUTIONS }),
    endedAt: instant("ended_at"),
    facts: json("facts").notNull(),
    /** New on every write, so a process knows whether the snapshot that it remembers is still true. */
    revision: uuid("revision").notNull(),
    /** Salts the record's content hashes. Erasing it makes them unguessable for good. */
    salt: text("salt").notNull(),
    lastSeq: integer("last_seq").notNull().default(0),
    lastHash: text("last_hash"),

    // What `advance` works out, stored so that lists need no snapshot.
    whoseTurn: text("whose_turn", { enum: TURNS }),
    why: text("why").notNull().default(""),
    turnSince: instant("turn_since").notNull(),
    agentHasMove: boolean("agent_has_move").notNull().default(false),
    /** Live, or ended with something still to send or to hear. */
    inPlay: boolean("in_play").notNull().default(true),
    wakeAt: instant("wake_at"),
    wakeFailures: integer("wake_failures").notNull().default(0),
    wakeError: text("wake_error"),
  },
  (t) => [
    check("deals_resolution", oneOf(t.resolution, RESOLUTIONS)),
    check("deals_turn", oneOf(t.whoseTurn, TURNS)),
    check("deals_live_has_turn", sql`(${t.resolution} is null) = (${t.whoseTurn} is not null)`),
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

export const dealSteps = pgTable(
  "deal_steps",
  {
    id: uuid("id").primaryKey(),
    dealId: dealId(),
    number: integer("number").notNull(),
    kind: text("kind").notNull(),
    status: text("status").notNull(),
    repeats: jsonb("repeats"),
    onlyIf: jsonb("only_if"),
    facts: json("facts").notNull(),
  },
  (t) => [
    uniqueIndex("deal_steps_in_order").on(t.dealId, t.number),
    check("deal_steps_status", oneOf(t.status, ["upcoming", "open", "running", "closed"])),
  ],
);

export const acts = pgTable(
  "acts",
  {
    id: uuid("id").primaryKey(),
    dealId: dealId(),
    personId: uuid("person_id").notNull(),
    stepNumber: integer("step_number").notNull(),
    /** Its place among the step's acts. */
    position: integer("position").notNull(),
    item: text("item").notNull(),
    tool: text("tool").notNull(),
    channel: text("channel"),
    state: text("state", { enum: ACT_STATES }).notNull(),
    failureKind: text("failure_kind"),
    /** `agent_mailbox` or a linked account's id, once approved. */
    account: text("account"),
    approvedAt: instant("approved_at"),
    /** Set while the daily cap holds it back. */
    cappedUntil: instant("capped_until"),
    attemptedAt: instant("attempted_at"),
    // What comes back is matched by these three, set once the act has left.
    addresses: text("addresses").array(),
    messageId: text("message_id"),
    providerRef: text("provider_ref"),
    facts: json("facts").notNull(),
  },
  (t) => [
    uniqueIndex("acts_in_order").on(t.dealId, t.stepNumber, t.position),
    uniqueIndex("acts_one_live_an_item")
      .on(t.dealId, t.stepNumber, t.item)
      .where(oneOf(t.state, ["held", "approved", "sending", "awaiting"])),
    check("acts_state", oneOf(t.state, ACT_STATES)),
    check(
      "acts_leave_only_approved",
      sql`${t.approvedAt} is not null or not ${oneOf(t.state, ["approved", "sending", "awaiting", "done"])}`,
    ),
    index("acts_capped").on(t.personId).where(sql`${t.cappedUntil} is not null`),
    index("acts_by_address").using("gin", t.addresses).where(sql`${t.addresses} is not null`),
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
    dealId: dealId(),
    position: integer("position").notNull(),
    facts: json("facts").notNull(),
    text: text("text").notNull().default(""),
    quoted: text("quoted"),
  },
  (t) => [uniqueIndex("replies_in_order").on(t.dealId, t.position)],
);

export const outcomes = pgTable(
  "outcomes",
  {
    id: uuid("id").primaryKey(),
    dealId: dealId(),
    stepNumber: integer("step_number").notNull(),
    note: text("note").notNull(),
    document: json("document"),
    fileIds: uuid("file_ids").array().notNull(),
    filedAt: instant("filed_at").notNull(),
  },
  (t) => [index("outcomes_of_deal").on(t.dealId)],
);

export const stepMessages = pgTable(
  "step_messages",
  {
    id: uuid("id").primaryKey(),
    dealId: dealId(),
    stepNumber: integer("step_number").notNull(),
    author: text("author", { enum: ["person", "agent"] }).notNull(),
    text: text("text").notNull(),
    at: instant("at").notNull(),
  },
  (t) => [index("step_messages_of_deal").on(t.dealId, t.at)],
);
