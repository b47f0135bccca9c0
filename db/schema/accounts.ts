import { boolean, json, pgTable, text, uniqueIndex, uuid } from "drizzle-orm/pg-core";
import { instant } from "./columns";
import { people } from "./people";

export const accounts = pgTable(
  "accounts",
  {
    id: uuid("id").primaryKey().defaultRandom(),
    personId: uuid("person_id")
      .notNull()
      .references(() => people.id),
    provider: text("provider").notNull(),
    identity: text("identity").notNull(),
    label: text("label").notNull(),
    /** Encrypted. */
    secrets: text("secrets").notNull(),
    channels: text("channels").array().notNull(),
    seesReplies: boolean("sees_replies").notNull(),
    caveat: text("caveat"),
    tools: json("tools"),
    /** Why it stopped working, until it is linked again. */
    broken: text("broken"),
    linkedAt: instant("linked_at").notNull().defaultNow(),
  },
  (t) => [uniqueIndex("accounts_once").on(t.personId, t.provider, t.identity)],
);
