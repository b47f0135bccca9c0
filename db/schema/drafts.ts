import { json, pgTable, uuid } from "drizzle-orm/pg-core";
import { proposals } from "./wants";

/** The form that a picked agent is working on. The person sees only the plan that is filed from it. */
export const drafts = pgTable("drafts", {
  proposalId: uuid("proposal_id")
    .primaryKey()
    .references(() => proposals.id, { onDelete: "cascade" }),
  /** Not jsonb, which would lose the order of the fields, and with it the order of the problems. */
  form: json("form").$type<Record<string, unknown>>().notNull(),
});
