import { latestActs } from "./act";
import { stepAt, withdrawAct, withEdge, without, withStep } from "./change";
import type { Deal, Skip } from "./deal";
import { mightStillGo } from "./item";
import { iso } from "./time";

export function withSkip(deal: Deal, number: number, key: string, reason: string, by: Skip["by"]): Deal {
  const step = stepAt(deal, number);
  const skips = { ...step.skips, [key]: { reason, at: iso(deal.clock.at), by } };
  const skipped = withEdge(
    withStep(deal, number, { skips, sentBack: without(step.sentBack, key) }),
    "item_skipped",
    { step: number, by },
    reason,
  );
  const act = latestActs(step).get(key);
  return act && mightStillGo(act) ? withdrawAct(skipped, number, act) : skipped;
}
