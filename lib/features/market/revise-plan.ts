import { eq } from "drizzle-orm";
import { proposals } from "../../../db/schema/wants";
import type { RawForm } from "../../core/plan/form";
import { reviewRevision } from "../../core/plan/review-revision";
import { isRefusal } from "../../core/refusal";
import { refuseEnded } from "../../core/walk/decisions/guards";
import type { Reader, Tx } from "../../platform/bench";
import { inSlices } from "../../platform/in-slices";
import { changeDeal } from "../deals/change-deal";
import { withinRecordLimit } from "../deals/record-limit";

async function priceOf(reader: Reader, proposalId: string | null): Promise<number> {
  if (!proposalId) return 0;
  const [row] = await reader.db
    .select({ cents: proposals.priceCents })
    .from(proposals)
    .where(eq(proposals.id, proposalId));
  return row?.cents ?? 0;
}

/** A form with problems changes nothing, so a revision that waits goes on waiting. */
export function revisePlan(tx: Tx, where: { dealId: string; agentId: string }, form: RawForm) {
  return changeDeal(tx, where, async (before, { head }) => {
    const over = refuseEnded(before);
    if (over) return over;
    const { deal, problems, notes } = await inSlices(reviewRevision(before, form, await priceOf(tx, head.proposalId)));
    const within = await withinRecordLimit(tx, deal);
    if (isRefusal(within)) return within;
    return { deal, reply: { ready: problems.length === 0, problems, notes, next_fix: problems[0] ?? null } };
  });
}
