import type { Tx } from "../bench/bench";
import type { Refusal } from "../refusal";
import { takeVerdict, type VerdictGiven } from "../walk/decisions/review";
import { changeDeal } from "./change-deal";

export function giveVerdict(
  tx: Tx,
  { personId, dealId, ...verdict }: { personId: string; dealId: string } & VerdictGiven,
): Promise<object | Refusal> {
  return changeDeal(tx, { dealId, personId }, (deal) => takeVerdict(deal, verdict));
}
