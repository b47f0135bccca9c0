import { LIMITS } from "../../limits";
import { stepAt } from "../../walk/change";
import type { Deal, Step } from "../../walk/deal";
import { datesIn } from "../../walk/members";
import type { PlannedStep } from "../../walk/planned-step";
import { strideOf } from "../../walk/schedule";
import { isDated, isEachTime, whoStepBefore } from "../../walk/step";
import { fitsLimits, sizesOf, total } from "../sizes";

/** People and cards, where the plan names no number. */
const SAMPLE = 3;

/** The walk's cost grows with the square of its items, and it runs while an agent waits for its draft. */
export const MOST_WALKED = 40;

/**
 * A plan as it is walked. One of up to `MOST_WALKED` items is walked whole. In a larger one each long list is cut
 * short, and its last member stands for those that were cut.
 */
export interface Scale {
  steps: PlannedStep[];
  cards: number;
  /** By the deal's step number: how many of that step's people, numbers or dates were cut. */
  cut: Map<number, number>;
}

/** The length of the list that a step itself starts, or multiplies by. */
function lengthOf(step: PlannedStep, sample: number): number {
  if (step.kind === "who") return step.terms.count ?? sample;
  return isDated(step) ? datesIn(step) : (step.repeats?.times ?? 0);
}

function withLength(step: PlannedStep, length: number): PlannedStep {
  const { repeats, terms } = step;
  if (step.kind === "who") return { ...step, terms: { ...terms, count: length } };
  if (!repeats || length === 0) return step;
  return {
    ...step,
    repeats: { ...repeats, ...(isDated(step) ? { days: length * strideOf(step) } : { times: length }) },
  };
}

/** What the agent writes each day ends at the finish date, however many days the plan names. */
function withinSpan(step: PlannedStep, spanDays: number): PlannedStep {
  const { repeats } = step;
  if (!isDated(step) || step.kind === "do" || repeats?.pace !== "after_each") return step;
  return { ...step, repeats: { ...repeats, days: Math.min(repeats.days ?? 1, spanDays + 1) } };
}

export function scaleOf(planned: PlannedStep[], spanDays: number): Scale {
  const sample = [SAMPLE, 2].find((size) => fitsLimits(sizesOf(planned, size))) ?? 1;
  const whole = planned.map((step) => withinSpan(step, spanDays));
  const lengths = whole.map((step) => lengthOf(step, sample));
  const cutTo = (most: number): Scale => ({
    steps: whole.map((step, index) => withLength(step, Math.min(lengths[index] ?? 0, most))),
    cards: Math.min(sample, most),
    cut: new Map(lengths.map((length, index) => [index + 2, Math.max(0, length - most)])),
  });
  const walked = (most: number): number => {
    const { steps, cards } = cutTo(most);
    return total(sizesOf(steps, cards, Math.min(most, Math.max(cards, ...lengths))));
  };
  // Two are kept even where that is over the mark, so that one can fail while the other goes on.
  const fewest = walked(2) <= 2 * LIMITS.planSteps ? 2 : 1;
  return cutTo([MOST_WALKED, 10, 5, SAMPLE].find((most) => walked(most) <= MOST_WALKED) ?? fewest);
}

/** How many of the plan's own items this one stands for. */
export function weightOf(scale: Scale, deal: Deal, step: Step, key: string): number {
  const { repeats } = step;
  const own = (isLast: boolean) => (isLast ? 1 + (scale.cut.get(step.number) ?? 0) : 1);
  if (!repeats) return own(key === step.answer?.members.at(-1)?.key);

  const { of_step } = repeats;
  const source = of_step === "who" ? whoStepBefore(deal, step) : of_step && stepAt(deal, of_step);
  const inherited = (sourceKey?: string) => (source && sourceKey ? weightOf(scale, deal, source, sourceKey) : 1);
  if (isEachTime(step)) return inherited(step.triggers.find((trigger) => trigger.key === key)?.of);
  const isLast = Number.parseInt(key, 10) === lengthOf(step, 0);
  if (isDated(step)) return own(isLast) * inherited(key.slice(key.indexOf(":") + 1));
  return source ? inherited(key) : own(isLast);
}
