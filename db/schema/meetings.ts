import { sql } from "drizzle-orm";
import { bigint, check, index, integer, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { instant, oneOf } from "./columns";
import { acts } from "./deals";

const actId = () =>
  uuid("act_id")
    .notNull()
    .references(() => acts.id, { onDelete: "cascade" });

/** Each minute that a booked meeting takes. The key refuses an overlap, and needs no extension of Postgres to do so. */
export const bookedMinutes = pgTable(
  "booked_minutes",
  {
    personId: uuid("person_id").notNull(),
    /** Since 1970. */
    minute: bigint("minute", { mode: "number" }).notNull(),
    actId: actId(),
  },
  (t) => [primaryKey({ columns: [t.personId, t.minute] }), index("booked_minutes_by_act").on(t.actId)],
);

const SIDES = ["invitee", "person"] as const;
const STATES = ["waiting", "sending", "sent", "not_sent", "unconfirmed"] as const;

/** The two calendar invitations that a booking owes. As with an act, an attempt is committed before it is made. */
export const bookingLetters = pgTable(
  "booking_letters",
  {
    actId: actId(),
    side: text("side", { enum: SIDES }).notNull(),
    state: text("state", { enum: STATES }).notNull().default("waiting"),
    attempts: integer("attempts").notNull().default(0),
    /** When a waiting one is sent, or one with no result is in doubt. Null once it has ended. */
    dueAt: instant("due_at"),
  },
  (t) => [
    primaryKey({ columns: [t.actId, t.side] }),
    check("booking_letters_state", oneOf(t.state, STATES)),
    check("booking_letters_have_a_clock", sql`(${t.dueAt} is not null) = (${oneOf(t.state, ["waiting", "sending"])})`),
    index("booking_letters_due").on(t.dueAt).where(sql`${t.dueAt} is not null`),
  ],
);
