import { sql } from "drizzle-orm";
import { bigint, boolean, check, pgTable, text } from "drizzle-orm/pg-core";

/** The one row that all processes of a bench share. */
export const benchState = pgTable(
  "bench_state",
  {
    only: boolean("only_row").primaryKey().default(true),
    clockOffsetMs: bigint("clock_offset_ms", { mode: "number" }).notNull().default(0),
    sendingPaused: boolean("sending_paused").notNull().default(false),
    /** A hash of the settings that deals run under, so that a restart with others wakes them. */
    rulesHash: text("rules_hash"),
  },
  (t) => [check("bench_state_one_row", sql`${t.only}`)],
);
