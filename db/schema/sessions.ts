import { index, jsonb, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { instant } from "./columns";
import { people } from "./people";

export const sessions = pgTable(
  "sessions",
  {
    /** Only the hash, so a copy of the database signs nobody in. */
    tokenHash: text("token_hash").primaryKey(),
    personId: uuid("person_id")
      .notNull()
      .references(() => people.id),
    expiresAt: instant("expires_at").notNull(),
  },
  (t) => [index("sessions_of_person").on(t.personId)],
);

/** One row an address, so that one row lock puts all of its tries in order. Times are real epoch milliseconds. */
export const signIns = pgTable("sign_ins", {
  email: text("email").primaryKey(),
  tries: jsonb("tries")
    .$type<{ codes: { hash: string; expiresAt: number }[]; missedAt: number[]; lockedUntil: number }>()
    .notNull(),
  touchedAt: instant("touched_at").notNull().defaultNow(),
});
