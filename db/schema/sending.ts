import { integer, pgTable, primaryKey, text, unique, uuid } from "drizzle-orm/pg-core";
import { instant } from "./columns";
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

/** Recipients who asked one person for no more on one channel. */
export const optOuts = pgTable(
  "opt_outs",
  {
    personId: uuid("person_id")
      .notNull()
      .references(() => people.id),
    channel: text("channel").notNull(),
    address: text("address").notNull(),
    reason: text("reason").notNull(),
    at: instant("at").notNull(),
  },
  (t) => [primaryKey({ columns: [t.personId, t.channel, t.address] })],
);

/** What the agents' mailbox has sent on each UTC day, counted from 1970-01-01. */
export const mailboxDays = pgTable("mailbox_days", {
  day: integer("day").primaryKey(),
  sent: integer("sent").notNull(),
});

/** The mailboxes and phone numbers that the bench polls, and the business time up to which each has been read. */
export const mailboxReads = pgTable("mailbox_reads", {
  account: text("account").primaryKey(),
  readUpTo: instant("read_up_to").notNull(),
});
