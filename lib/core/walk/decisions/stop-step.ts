import { type Refusal, refuse } from "../../refusal";
import { withEdge, withStep } from "../change";
import { type Deal, STANDING, type Step } from "../deal";
import { hasEnded, hasLeft, type Item } from "../item";
import { isInPlay, isSwitchedOff } from "../step";
import { findItem, state } from "../step-repeats";
import { stoppedWhole, stopsWith } from "../stops";

/** One that is under way may still be waiting for its server. */
const mayBeHeldBack = (item: Item): boolean => item.act?.state === "sending" || (!hasEnded(item) && !hasLeft(item.act));

export function canStop(deal: Deal, step: Step): boolean {
  if (!isInPlay(step) || step.stopped) return false;
  if (isSwitchedOff(deal, step)) return true;
  const { items, grows } = state(deal, step, deal.clock.at);
  return (step.kind === "act" || step.repeats !== null) && (grows || items.some(mayBeHeldBack));
}

export function withStops(deal: Deal, step: Step, keys: readonly string[]): Deal {
  const stops = stopsWith(step, keys);
  return withEdge(withStep(deal, step.number, { stops }), "items_stopped", { step: step.number, items: keys.length });
}

/** "Stop the rest", or one unsent item of it. It works after the deal has ended too. */
export function stopStep(deal: Deal, step: Step, key?: string): Deal | Refusal {
  if (step.stopped || (key !== undefined && Object.hasOwn(step.stops, key))) return deal;
  if (!canStop(deal, step)) return refuse("wrong_state", "There is nothing left to stop on this step.");
  if (key === undefined || key === STANDING)
    return withEdge(withStep(deal, step.number, stoppedWhole(deal, step)), "step_stopped", {
      step: step.number,
    });
  const item = findItem(state(deal, step, deal.clock.at), key);
  if (!item) return refuse("not_found", "There is no such item.", { path: "item" });
  if (hasEnded(item) || hasLeft(item.act))
    return refuse("wrong_state", "It is too late to stop that one.", { path: "item" });
  return withStops(deal, step, [key]);
}
