import { isRefusal } from "../../core/refusal";
import { dispatch, dueAgain } from "../../core/walk/dispatch";
import type { Bench } from "../../platform/bench";
import type { Delivery } from "./delivery";
import { readGate } from "./read-gate";
import { readDeal } from "./store/find-deal";

/** Checks that are younger than this are not made again. */
const FRESH_MS = 250;

/** A stop, an opt-out, a new address or the operator's pause may have come while an attempt waited. */
export async function mayStillLeave(bench: Bench, { dealId, outgoing }: Delivery): Promise<boolean> {
  if (Date.now() - outgoing.attemptedAt.getTime() < FRESH_MS) return true;
  const found = await readDeal(bench, { dealId });
  if (isRefusal(found) || found.deal.rules.sendingPaused) return false;
  const again = dueAgain(found.deal, outgoing.actId);
  if (!again) return false;
  const gate = await readGate(bench, again.deal, [again.due], found.owner);
  const [leaving] = dispatch(again.deal, [again.due], 1, gate).leaving;
  return leaving?.withheld.length === again.due.act.withheld.length;
}
