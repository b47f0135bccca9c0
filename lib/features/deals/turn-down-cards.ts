import { isRefusal, type Refusal } from "../../core/refusal";
import { turnDownActs } from "../../core/walk/decisions/turn-down-act";
import type { Tx } from "../../platform/bench";
import { changeDeal } from "./change-deal";
import { cardsNamed } from "./short-hash";

export function turnDownCards(
  tx: Tx,
  where: { dealId: string; personId: string },
  { act_ids = [], short_hashes = [] }: { act_ids?: readonly string[]; short_hashes?: readonly string[] },
  kind: "sent_back" | "denied",
  note: string,
): Promise<object | Refusal> {
  return changeDeal(tx, { ...where, actIds: act_ids }, (deal) => {
    const named = act_ids.length > 0 ? [] : cardsNamed(deal, short_hashes);
    if (isRefusal(named)) return named;
    return turnDownActs(deal, [...act_ids, ...named.map(({ act_id }) => act_id)], kind, note);
  });
}
