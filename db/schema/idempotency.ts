import { index, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { instant } from "./columns";

/** An `Idempotency-Key`, with the reply that every retry gets. */
export const idempotencyKeys = pgTable(
  "idempotency_keys",
  {
    /** An agent's or a person's id. Operators share the nil UUID. */
    callerId: uuid("caller_id").notNull(),
    key: text("key").notNull(),
    requestHash: text("request_hash").notNull(),
    /** The want or deal that the route names, so that erasing its person erases what an agent was told of them. */
    aboutId: uuid("about_id"),
    /** Sealed, since a reply may hold a token or a person's words. Null while the first request runs. */
    reply: text("reply"),
    /** Real time: moving the bench's clock must not forget a key. */
    claimedAt: instant("claimed_at").notNull().defaultNow(),
  },
  (t) => [primaryKey({ columns: [t.callerId, t.key] }), index("idempotency_keys_by_age").on(t.claimedAt)],
);
