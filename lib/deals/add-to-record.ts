import type { Tx } from "../bench/bench";
import { withEdge } from "../walk/change";
import type { Edge } from "../walk/deal";
import { changeDeal } from "./change-deal";

/** For an edge that happens outside the walk, such as a payment. */
export async function addToRecord(tx: Tx, dealId: string, type: string, data: Edge["data"]): Promise<void> {
  await changeDeal(tx, { dealId }, (deal) => withEdge(deal, type, data));
}
