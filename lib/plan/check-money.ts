import type { PlannedStep } from "../walk/planned-step";
import { type Layout, Placing } from "./layout";
import { listAt } from "./sources";

function mayNotBeNeeded(steps: PlannedStep[], place: number): boolean {
  const step = steps[place - 1];
  if (!step) return false;
  if (step.only_if || step.repeats?.cadence === "each_time") return true;
  const source = step.repeats?.of_step ?? step.terms.of_step;
  if (typeof source !== "number") return false;
  const list = listAt(steps, source)?.of;
  return list === "cards" || list === "replies" || list === "uploads";
}

/** The amounts may not pass the price. The problem lands on the step at which their sum first does. */
export function checkMoney(layout: Layout, priceCents: number): void {
  let left = priceCents;
  for (const [index, step] of layout.steps.entries()) {
    const amount = step.terms.line_item_amount;
    if (!amount) continue;
    const at = new Placing(layout, layout.origins[index] ?? 0, {});
    if (mayNotBeNeeded(layout.steps, index + 1)) {
      at.note("warned", `This step may turn out not needed. Its ${amount} cents would then go back to the person.`);
    }
    if (left >= 0 && amount > left) {
      const say = `The amounts pass the price of ${priceCents} cents. Lower \`line_item_amount\`: ${left} are left for it.`;
      at.raise("line_item_amount", "not_allowed", say, { tries: [{ line_item_amount: left }] });
    }
    left -= amount;
  }
}
