import { integer, jsonb, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";

/** The public record. A trigger refuses to change or delete a row. */
export const events = pgTable(
  "events",
  {
    dealId: uuid("deal_id").notNull(),
    seq: integer("seq").notNull(),
    type: text("type").notNull(),
    /** Text, because these very characters are hashed. */
    at: text("at").notNull(),
    data: jsonb("data").notNull(),
    prevHash: text("prev_hash"),
    eventHash: text("event_hash").notNull(),
  },
  (t) => [primaryKey({ columns: [t.dealId, t.seq] })],
);
