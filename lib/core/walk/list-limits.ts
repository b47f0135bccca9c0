import { LIMITS } from "../limits";
import { type Refusal, refuse } from "../refusal";
import type { Deal, Step } from "./deal";
import { datesIn } from "./members";
import { isDated, isEachTime, isExtra, whoStepBefore } from "./step";

/** How long each step's list will be, as far as is known. Cards count from when they are filed. */
function listLengths(deal: Deal): number[] {
  const lengths = new Map<number, number>();
  const gives = (step: Step | undefined) => {
    if (!step) return 0;
    return step.repeats
      ? (lengths.get(step.number) ?? 0)
      : (step.answer?.members.length ?? (step.kind === "work" ? step.outcome?.cards.length : 0) ?? 0);
  };
  for (const step of deal.steps) {
    if (!step.repeats || isEachTime(step)) continue;
    if (isExtra(step)) {
      lengths.set(step.number, step.triggers.length);
      continue;
    }
    const { of_step, times = 1 } = step.repeats;
    const base =
      of_step === undefined ? times : gives(of_step === "who" ? whoStepBefore(deal, step) : deal.steps[of_step - 1]);
    lengths.set(step.number, base * (isDated(step) ? datesIn(step) : 1));
  }
  return [...lengths.values()];
}

/** Refuses people or cards that would make later lists longer than the limits. */
export function refuseLongLists(deal: Deal, path: string): Refusal | null {
  const lengths = listLengths(deal);
  const [longest, total] = [Math.max(0, ...lengths), lengths.reduce((sum, length) => sum + length, 0)];
  const tooMany = (count: number, where: string, most: number) =>
    count > most
      ? refuse("invalid_body", `That makes ${count} items ${where}, and the most is ${most}. Use fewer.`, { path })
      : null;
  return tooMany(longest, "on one step", LIMITS.itemsInStep) ?? tooMany(total, "in this deal", LIMITS.itemsInDeal);
}

/** Refuses more people than one email can go to together. A plan that was signed for more goes on. */
export function refuseCrowd(deal: Deal, path: string): Refusal | null {
  for (const step of deal.steps.filter(({ status, terms }) => status === "upcoming" && terms.reaches === "together")) {
    const { answer, terms } = whoStepBefore(deal, step) ?? {};
    const most = Math.max(LIMITS.recipients, terms?.count ?? 0);
    if (answer && answer.members.length > most) {
      const say = `“${step.title}” is one email to everybody, so it can go to ${most} people at most. That makes ${answer.members.length}.`;
      return refuse("invalid_body", say, { path });
    }
  }
  return null;
}
