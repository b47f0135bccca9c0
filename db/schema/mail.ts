import { bigserial, json, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { instant } from "./columns";

/** The local mailbox: what the bench would have sent, had it an SMTP server. */
export const localMail = pgTable("local_mail", {
  id: uuid("id").primaryKey().defaultRandom(),
  position: bigserial("position", { mode: "number" }).notNull().unique(),
  sender: text("sender").notNull(),
  recipients: text("recipients").array().notNull(),
  subject: text("subject").notNull(),
  text: text("text").notNull(),
  files: text("files").array().notNull(),
  /** Null on the bench's own mail, which takes no answer. */
  replyTo: text("reply_to"),
  /** The message ids of its thread, with its own last. */
  references: text("thread").array().notNull(),
  answers: text("answers").array().notNull().default([]),
  at: instant("at").notNull().defaultNow(),
});

/** A hash of each message that matched a send, so that it counts once however often it comes. */
export const mailSeen = pgTable("mail_seen", { id: uuid("id").primaryKey() });

/** Where the polling of each mailbox stands. */
export const mailboxPolls = pgTable("mailbox_polls", {
  /** `agent_mailbox` or a linked account's id. */
  account: text("account").primaryKey(),
  /** The provider's own bookmark. */
  cursor: json("cursor"),
  /** In business time, so that a jump of the test clock brings the next read forward. */
  dueAt: instant("due_at").notNull(),
  /** In real time. Until then, one process is reading it. */
  leasedUntil: instant("leased_until"),
  /** In real time. */
  failingSince: instant("failing_since"),
});
