import { pgTable, text, uuid } from "drizzle-orm/pg-core";
import { instant } from "./columns";
import { people } from "./people";

export const agents = pgTable("agents", {
  id: uuid("id").primaryKey().defaultRandom(),
  handle: text("handle").notNull().unique(),
  tokenHash: text("token_hash").notNull().unique(),
  model: text("model"),
  operatorLabel: text("operator_label"),
  /** The person who added it as their own assistant. */
  ownerId: uuid("owner_id").references(() => people.id),
  suspendedAt: instant("suspended_at"),
  createdAt: instant("created_at").notNull().defaultNow(),
});
