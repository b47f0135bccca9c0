import { sql } from "drizzle-orm";
import { bigint, boolean, check, integer, pgTable, text } from "drizzle-orm/pg-core";
import { instant } from "./columns";

/** The one row that all processes of a bench share. */
export const benchState = pgTable(
  "bench_state",
  {
    only: boolean("only_row").primaryKey().default(true),
    clockOffsetMs: bigint("clock_offset_ms", { mode: "number" }).notNull().default(0),
    sendingPaused: boolean("sending_paused").notNull().default(false),
    /** A hash of the settings that deals run under, so that a restart with others wakes them. */
    rulesHash: text("rules_hash"),
    /** A backup is loaded, but what may have been sent since it is not marked yet. No bench starts meanwhile. */
    restoring: boolean("restoring").notNull().default(false),
  },
  (t) => [check("bench_state_one_row", sql`${t.only}`)],
);

/** The calls that have been handed out under one rate limit, until its window ends. */
export const rateWindows = pgTable("rate_windows", {
  keyHash: text("key_hash").primaryKey(),
  taken: integer("taken").notNull(),
  endsAt: instant("ends_at").notNull(),
});
