import { ne } from "drizzle-orm";
import { benchState } from "../../../db/schema/bench";
import type { Tx } from "../../platform/bench";
import { wakeAllDeals } from "../deals/wake-deals";
import { resumeMoney } from "../money/pause-money";

/** While sending is paused no new attempt is committed, by any process. Approvals are kept, and go on resuming, as does money that a restore had paused. */
export async function pauseSending(tx: Tx, paused: boolean) {
  await tx.db
    .update(benchState)
    .set({ sendingPaused: paused, rulesSince: new Date(tx.bench.now()) })
    .where(ne(benchState.sendingPaused, paused));
  await wakeAllDeals(tx);
  if (!paused) await resumeMoney(tx);
  tx.bench.log.info(paused ? "the operator paused sending" : "the operator resumed sending");
  return { sending_paused: paused };
}
