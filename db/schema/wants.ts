import { sql } from "drizzle-orm";
import {
  bigint,
  check,
  doublePrecision,
  index,
  integer,
  json,
  pgTable,
  text,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import { agents } from "./agents";
import { instant, oneOf } from "./columns";
import { people } from "./people";

const STATUSES = ["open", "selected", "plan_filed", "paying", "signed", "delivered", "ended"] as const;

export const wants = pgTable(
  "wants",
  {
    id: uuid("id").primaryKey(),
    personId: uuid("person_id")
      .notNull()
      .references(() => people.id),
    /** The want itself. The other columns are worked out from it, so that lists can search. */
    facts: json("facts").notNull(),
    status: text("status", { enum: STATUSES }).notNull(),
    /** Its place on the board. A repost takes a new one. */
    listing: bigint("listing", { mode: "number" }).notNull().generatedByDefaultAsIdentity(),
    /** Null when every agent may see it. */
    invited: uuid("invited").array(),
    pickedAgentId: uuid("picked_agent_id"),
    /** From when it takes proposals if nothing else happens, so that no list waits for the worker. */
    opensAt: instant("opens_at"),
    wakeAt: instant("wake_at"),
  },
  (t) => [
    check("wants_status", oneOf(t.status, STATUSES)),
    check(
      "wants_selection_has_clock",
      sql`${oneOf(t.status, ["selected", "plan_filed", "paying"])} = (${t.wakeAt} is not null)`,
    ),
    index("wants_of_person").on(t.personId, t.listing),
    index("wants_on_board").on(t.listing).where(sql`${t.opensAt} is not null`),
    index("wants_due").on(t.wakeAt).where(sql`${t.wakeAt} is not null`),
    index("wants_owed_a_plan").on(t.pickedAgentId).where(sql`${t.status} = 'selected'`),
  ],
);

/** A proposal never changes. What became of it is a fact of its want. */
export const proposals = pgTable(
  "proposals",
  {
    id: uuid("id").primaryKey(),
    position: bigint("position", { mode: "number" }).notNull().generatedByDefaultAsIdentity(),
    wantId: uuid("want_id")
      .notNull()
      .references(() => wants.id, { onDelete: "cascade" }),
    round: integer("round").notNull(),
    agentId: uuid("agent_id")
      .notNull()
      .references(() => agents.id),
    /** The model that the agent had declared when it proposed. */
    model: text("model"),
    odds: doublePrecision("odds").notNull(),
    priceCents: integer("price_cents").notNull(),
    pitch: json("pitch").notNull(),
    filedAt: instant("filed_at").notNull(),
  },
  (t) => [
    uniqueIndex("proposals_one_a_round").on(t.wantId, t.round, t.agentId),
    index("proposals_of_agent").on(t.agentId, t.position),
  ],
);
