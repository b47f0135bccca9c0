import { isRefusal, notFound, type Refusal } from "../../core/refusal";
import type { Deal, Step } from "../../core/walk/deal";
import { addressHider, type Hide } from "../../core/walk/hide-addresses";
import { shownStep } from "../../core/walk/moves";
import type { Reader } from "../../platform/bench";
import { isOutage } from "../../platform/errors/is-outage";
import { readDeal } from "./store/find-deal";
import { readTexts, type Texts } from "./store/read-texts";

/** A deal as its agent may see it, with the step to show. */
export interface Shown {
  deal: Deal;
  step: Step;
  proposalId: string | null;
  texts: Texts;
  hide: Hide;
}

export async function readCurrentStep(
  reader: Reader,
  agentId: string,
  dealId: string,
  stepId?: string,
): Promise<Shown | Refusal> {
  const found = await readDeal(reader, { dealId, agentId });
  if (isRefusal(found)) return found;
  const { deal, stored, head } = found;
  const step = stepId ? deal.steps.find(({ id }) => id === stepId) : shownStep(deal);
  if (!step) return notFound("step");
  return { deal, step, proposalId: head.proposalId, texts: await readTexts(reader, stored), hide: addressHider(deal) };
}

const WITH_MOVES = {
  name: "deals_with_moves",
  text: "select id from deals where agent_id = $1 and agent_has_move order by turn_since limit 100",
};

/** The agent's deals on which it has something to do, the longest waiting first. One that throws hides no other. */
export async function readDealsWithMoves<Row>(
  reader: Reader,
  agentId: string,
  rowsOf: (shown: Shown) => Row[],
  enough = Number.POSITIVE_INFINITY,
): Promise<Row[]> {
  const rows: Row[] = [];
  for (const { id } of await reader.query<{ id: string }>(WITH_MOVES, [agentId])) {
    if (rows.length >= enough) break;
    try {
      const shown = await readCurrentStep(reader, agentId, id);
      if (!isRefusal(shown)) rows.push(...rowsOf(shown));
    } catch (err) {
      if (isOutage(err)) throw err;
      reader.bench.log.error({ err, dealId: id }, "a deal could not be read for its agent");
    }
  }
  return rows;
}
