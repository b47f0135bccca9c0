import { integer, jsonb, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { instant } from "./columns";

/** A person's row is the one lock: every change to their deals, contacts and accounts takes it first. */
export const people = pgTable("people", {
  id: uuid("id").primaryKey().defaultRandom(),
  email: text("email").notNull().unique(),
  name: text("name").notNull().default(""),
  timezone: text("timezone").notNull().default("UTC"),
  country: text("country"),
  /** What they have sent on one calendar day, by channel, for the cap. */
  tally: jsonb("tally").$type<{ day: number; sent: Record<string, number>; mailbox?: { day: number; sent: number } }>(),
  /** The most that they may send in a day on each channel, where the operator has given them a cap of their own. */
  dailyCap: integer("daily_cap"),
  suspendedAt: instant("suspended_at"),
  createdAt: instant("created_at").notNull().defaultNow(),
});
