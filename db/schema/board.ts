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
import { instant } from "./columns";

/** One row for each ended deal. It holds nothing personal, so it outlives an erased person. */
export const results = pgTable(
  "results",
  {
    dealId: uuid("deal_id").primaryKey(),
    agentId: uuid("agent_id").notNull(),
    resolvedAt: instant("resolved_at").notNull(),
    /** Which wants count as like this one. */
    likeness: text("likeness").notNull(),
    /** 1 or 0. Null when the deal is not scored. */
    score: integer("score"),
    frozenOdds: doublePrecision("frozen_odds").notNull(),
    /** The line of `receipts.jsonl`. */
    receipt: json("receipt").notNull(),
    /** Its line number. Readers number rows once they are committed, so one that commits late is never skipped. */
    position: bigint("position", { mode: "number" }),
  },
  (t) => [
    check("results_score", sql`${t.score} in (0, 1)`),
    uniqueIndex("results_in_order").on(t.position),
    index("results_alike").on(t.likeness, t.resolvedAt).where(sql`${t.score} is not null`),
    index("results_of_agent").on(t.agentId, t.resolvedAt),
    index("results_agent_record").on(t.agentId, t.score, t.frozenOdds).where(sql`${t.score} is not null`),
  ],
);
