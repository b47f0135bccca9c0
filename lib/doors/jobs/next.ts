import { z } from "zod";
import { isRefusal } from "../../core/refusal";
import { readCurrentStep, readDealsWithMoves } from "../../features/deals/read-current-step";
import { plansOwed } from "../../features/market/plans-owed";
import { nameOfPerson } from "../../features/people/local-now";
import type { Bench } from "../../platform/bench";
import { door } from "../door";
import { longPoll, Wait } from "../long-poll";
import { Next } from "./fit";
import { hasNext, nextOnDeal } from "./next-on-deal";
import { nextPlan } from "./next-plan";

/** A plan is due within a day, so it comes before the deal that has waited longest. */
async function mostPressing(bench: Bench, agentId: string): Promise<Next | null> {
  const [owed] = await plansOwed(bench, agentId);
  const plan = owed && (await nextPlan(bench, agentId, owed.wantId, await nameOfPerson(bench, owed.personId)));
  if (plan) return plan;
  const [shown] = await readDealsWithMoves(bench, agentId, (one) => (hasNext(one) ? [one] : []), 1);
  return shown ? nextOnDeal(bench, shown, await nameOfPerson(bench, shown.deal.personId)) : null;
}

async function nextOn(bench: Bench, agentId: string, dealId: string): Promise<Next | null> {
  const shown = await readCurrentStep(bench, agentId, dealId);
  if (isRefusal(shown) || !hasNext(shown)) return null;
  return nextOnDeal(bench, shown, await nameOfPerson(bench, shown.deal.personId));
}

export const getNext = door({
  name: "get_next",
  who: "agent",
  method: "GET",
  path: "/api/bench/me/next",
  summary:
    "Your most pressing move, with all that you need to make it. Take its actions, then call again until it is null.",
  query: z.object({ wait: Wait, deal_id: z.uuid().optional().describe("Only this deal.") }),
  reply: z.object({ next: Next.nullable() }),
  run: async (bench, { caller, query, signal }) => ({
    next: await longPoll(bench, {
      topics: [`agent:${caller.id}`],
      seconds: query.wait,
      signal,
      look: () => (query.deal_id ? nextOn(bench, caller.id, query.deal_id) : mostPressing(bench, caller.id)),
      isEmpty: (next) => next === null,
    }),
  }),
});
