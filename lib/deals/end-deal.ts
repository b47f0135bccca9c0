import type { Tx } from "../bench/bench";
import type { Refusal } from "../refusal";
import type { Resolution } from "../walk/deal";
import { refuseEnded } from "../walk/decisions/guards";
import { ended } from "../walk/ending";
import { changeDeal } from "./change-deal";

export function endDeal(
  tx: Tx,
  { dealId, resolution, note }: { dealId: string; resolution: Resolution; note: string | null },
): Promise<object | Refusal> {
  return changeDeal(tx, { dealId }, (deal) => refuseEnded(deal) ?? ended(deal, resolution, note));
}
