import { stepAt } from "../change";
import type { Deal, Member, Step } from "../deal";
import type { Item } from "../item";
import { whyMoot } from "../more";
import type { Outcome } from "../planned-step";
import { windowEnd } from "../results";
import { stillListed } from "../sources";
import { isDated, isEachTime } from "../step";
import { conditionNow, state } from "../step-repeats";
import { finishesAt, NEVER } from "../time";

const UNMET: Record<Outcome, string> = {
  done: "the earlier step was not done",
  not_done: "the earlier step was done",
  replied: "no reply came",
  no_reply: "a reply came",
  yes: "the answer was not yes",
  no: "the answer was not no",
  chosen: "it was not chosen",
  not_chosen: "it was chosen",
};

const AWAITED: Record<Outcome, string> = {
  done: "Only once the earlier step is done",
  not_done: "Only if the earlier step is not done",
  replied: "Only if they reply",
  no_reply: "Only if they stay quiet",
  yes: "Only if the answer is yes",
  no: "Only if the answer is no",
  chosen: "Only if it is chosen",
  not_chosen: "Only if it is not chosen",
};

/** Why a step's items are not needed, or wait. Both sides read these. */
export function reasonsOn(deal: Deal, step: Step) {
  const now = deal.clock.at;
  const read = (source: Step) => state(deal, source, now);
  const condition = conditionNow(deal, step);
  const [isListed, moot] = [stillListed(deal, step), whyMoot(deal, step, read)];
  const test = step.only_if;
  const source = test && stepAt(deal, test.step);
  const earlier = new Map(source ? read(source).items.map((item) => [item.member.key, item]) : []);
  const earlierOf = ({ key, of }: Member) => earlier.get(key) ?? earlier.get(of ?? "");

  function notNeeded({ member }: Item): string | null {
    if (isListed(member) === false) return "it is no longer on the list";
    if (moot(member)) return moot(member);
    if (test && condition(member) === false) {
      const before = earlierOf(member);
      if (before && before.status !== "done") return `“${source?.title}” did not happen for this one`;
      return test.outcome ? UNMET[test.outcome] : `${test.field?.replaceAll("_", " ")} is outside the plan’s range`;
    }
    if (step.repeats?.until) return "the plan had the answers that it wanted";
    if (isDated(step) && step.stops[member.key] && now < finishesAt(deal)) return "they were added after this date";
    return isDated(step) || isEachTime(step) ? "the finish date came first" : null;
  }

  /** Null unless it is the condition that the item waits for. */
  function undecided({ member }: Item): { why: string; decidedAt: number | null } | null {
    if (condition(member) !== null) return null;
    if (isListed(member) === null) return { why: "The list is being done again", decidedAt: null };
    if (!test || !source) return { why: "An earlier step comes first", decidedAt: null };
    const before = earlierOf(member);
    const end = before?.status === "done" ? windowEnd(deal, source, before, test) : NEVER;
    const why = test.outcome ? AWAITED[test.outcome] : `It depends on “${source.title}”`;
    return { why, decidedAt: end > now && end < NEVER ? end : null };
  }
  return { notNeeded, undecided };
}
