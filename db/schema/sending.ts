import { sql } from "drizzle-orm";
import { bigint, check, index, integer, pgTable, primaryKey, text, unique, uuid } from "drizzle-orm/pg-core";
import { instant } from "./columns";
import { acts } from "./deals";
import { people } from "./people";

/** Addresses that take no mail. */
export const bounces = pgTable(
  "bounces",
  {
    address: text("address").notNull(),
    /** Whose own mailbox said so: it speaks for nobody else. Null when it holds for everybody on this bench. */
    personId: uuid("person_id").references(() => people.id),
    reason: text("reason").notNull(),
    at: instant("at").notNull(),
  },
  (t) => [unique().on(t.address, t.personId).nullsNotDistinct()],
);

/** Recipients who asked one person for no more on one channel. A row outlives the person's data, as its hash alone. */
export const optOuts = pgTable(
  "opt_outs",
  {
    /** `pair_hash` of the person's own address and the recipient's, so it holds if they sign up again. */
    pair: text("pair").notNull(),
    channel: text("channel").notNull(),
    reason: text("reason").notNull(),
    at: instant("at").notNull(),
    // For the person's export. Both are null once they have erased their data.
    personId: uuid("person_id").references(() => people.id),
    address: text("address"),
  },
  (t) => [primaryKey({ columns: [t.pair, t.channel] }), index("opt_outs_by_person").on(t.personId)],
);

/** What keeps a letter's unsubscribe link working after its sender has erased their data: one row a recipient. */
export const erasedLetters = pgTable(
  "erased_letters",
  {
    actId: uuid("act_id").notNull(),
    /** `pair_hash` of the act's id and the recipient's address, to know them by when they type it. */
    recipient: text("recipient").notNull(),
    pair: text("pair").notNull(),
  },
  (t) => [primaryKey({ columns: [t.actId, t.recipient] })],
);

/** What the agents' mailbox has sent on each UTC day, counted from 1970-01-01. */
export const mailboxDays = pgTable(
  "mailbox_days",
  {
    day: integer("day").primaryKey(),
    sent: integer("sent").notNull(),
    /** The limit under which it was last added to. Senders read the count with no lock, so Postgres holds the line. */
    most: bigint("most", { mode: "number" }),
  },
  (t) => [check("mailbox_days_within_limit", sql`${t.sent} <= ${t.most}`)],
);

/** The mailboxes and phone numbers that the bench polls, and the business time up to which each has been read. */
export const mailboxReads = pgTable("mailbox_reads", {
  account: text("account").primaryKey(),
  readUpTo: instant("read_up_to").notNull(),
});

/**
 * What is known of attempts that their deals show as under way. One with no `result` has certainly not reached its
 * provider, and whoever deletes its row decides what becomes of it. One with no row is in doubt.
 */
export const pendingAttempts = pgTable(
  "pending_attempts",
  {
    actId: uuid("act_id")
      .notNull()
      .references(() => acts.id, { onDelete: "cascade" }),
    attempt: integer("attempt").notNull(),
    /** JSON, as text: a provider's words can hold what Postgres's JSON cannot. */
    result: text("result"),
  },
  (t) => [primaryKey({ columns: [t.actId, t.attempt] })],
);
