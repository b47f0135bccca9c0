import { and, eq } from "drizzle-orm";
import { events } from "../../../db/schema/record";
import { LIMITS } from "../../core/limits";
import { isRefusal, type Refusal, refuse } from "../../core/refusal";
import type { Deal } from "../../core/walk/deal";
import type { Tx } from "../../platform/bench";

/** The events that an agent can cause again and again with nobody's leave, and what it would call them. */
const UNASKED: Record<string, string> = {
  pulse_posted: "check-ins",
  agent_parked: "reports of being parked",
  revision_filed: "revisions",
};

/** The deal as decided, unless it adds one such event too many to a record that is kept for ever. */
export async function withinRecordLimit(tx: Tx, decided: Deal | Refusal): Promise<Deal | Refusal> {
  if (isRefusal(decided)) return decided;
  for (const { type } of decided.edges) {
    const what = UNASKED[type];
    const earlier = and(eq(events.dealId, decided.id), eq(events.type, type));
    if (what && (await tx.db.$count(events, earlier)) >= LIMITS.reportsOfKind)
      return refuse("too_large", `A deal takes ${LIMITS.reportsOfKind} ${what}, and you have sent those.`);
  }
  return decided;
}
