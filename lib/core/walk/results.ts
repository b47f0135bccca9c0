import type { Json } from "../acts/block";
import { isFields } from "../acts/tools/json";
import { collectedOn } from "./collected";
import type { Deal, Step } from "./deal";
import { hasEnded, type Item } from "./item";
import type { OnlyIf, ResultWord } from "./planned-step";
import { hasWrittenBack, repliesOnThread, replyState } from "./replies";
import { blockOf } from "./step";
import { afterPauses, type Moment, planDay, WORLD_DAYS } from "./time";
import { latestUpdate } from "./updates";

/** True, false, or null while it is undecided. */
export type Verdict = boolean | null;

export type Test = Omit<OnlyIf, "step">;

const isCollected = ({ terms }: Step, field?: string): boolean =>
  terms.collect?.some(({ name }) => name === field) ?? false;

/** A window runs from the item's own send, or from the close of a step that sends nothing. */
const doneAt = (step: Step, item: Item): number => item.act?.sent?.at ?? step.closedAt ?? 0;

export function windowEnd(deal: Deal, step: Step, item: Item, { outcome, after_days, field }: Test): number {
  const waitsOnWorld = outcome === "replied" || outcome === "yes" || outcome === "no" || isCollected(step, field);
  const start = doneAt(step, item);
  return afterPauses(deal, start, start + (after_days ?? (waitsOnWorld ? WORLD_DAYS : 0)) * planDay(deal));
}

function answerOf(deal: Deal, step: Step, item: Item): "yes" | "no" | null {
  if (step.kind === "give") {
    const asked = step.terms.asks?.find((ask) => ask.kind === "yes_no");
    const given = asked && step.answer?.values[asked.name];
    return typeof given === "boolean" ? (given ? "yes" : "no") : null;
  }
  const first = step.terms.collect?.find(({ kind }) => kind === "yes_no");
  const collected = first && collectedOn(deal, step, item.member)[first.name];
  if (typeof collected === "boolean") return collected ? "yes" : "no";
  const marked = repliesOnThread(deal, step, item.member, doneAt(step, item)).findLast((reply) => reply.readsAs);
  // A booking, a move or a cancellation outranks what was written before it.
  const changedAt = (item.act && latestUpdate(step, item.act)?.filedAt) ?? 0;
  return (marked && marked.at > changedAt ? marked.readsAs : null) ?? item.act?.sent?.answer ?? null;
}

/** Silence is a result only where the plan gives it a window: in a later step's condition, or in the step's own `until`. */
function stayedQuiet(deal: Deal, step: Step, item: Item): boolean {
  const tests = [
    step.repeats?.until,
    ...deal.steps.map(({ only_if }) => (only_if?.step === step.number ? only_if : null)),
  ];
  return tests.some((test) => test?.outcome === "no_reply" && windowEnd(deal, step, item, test) <= deal.clock.at);
}

/** The most telling word for how an item came out. One that was not needed or was stopped has none. */
export function resultOf(deal: Deal, step: Step, item: Item): ResultWord | null {
  if (item.status === "skipped") return "not_done";
  if (item.status !== "done") return null;
  const answer = answerOf(deal, step, item);
  if (answer) return answer;
  if (hasWrittenBack(deal, step, item.member, doneAt(step, item))) return "replied";
  return stayedQuiet(deal, step, item) ? "no_reply" : "done";
}

function fieldOf(source: Json | undefined, path: string): Json | undefined {
  if (!isFields(source)) return undefined;
  if (Object.hasOwn(source, path)) return source[path];
  const [head = "", ...rest] = path.split(".");
  return rest.length && Object.hasOwn(source, head) ? fieldOf(source[head], rest.join(".")) : undefined;
}

/** A hyphen after a letter is no minus, and a full stop after one is no decimal point. */
const NUMBER = /(?:(?<!\p{L})-)?(?:(?:\d{1,3}(?:[, ]\d{3})+(?!\d)|\d+)(?:\.\d+)?|(?<![\p{L}.])\.\d+)/u;

/** Digits in a string count as a number: "$1,200 a night" is 1200. */
export function numberIn(value: Json | undefined): number | null {
  if (typeof value === "number") return value;
  const digits = typeof value === "string" ? value.match(NUMBER) : null;
  return digits ? Number(digits[0].replace(/[, ]/g, "")) : null;
}

function passesFilter(deal: Deal, step: Step, item: Item, { field = "", below, at_least }: Test): boolean {
  const sources = [collectedOn(deal, step, item.member), item.act?.sent?.output, item.member.data, step.answer?.values];
  const value = numberIn(
    sources.map((source) => fieldOf(source, field)).find((found) => found !== undefined) ?? step.outcome?.number,
  );
  return value !== null && (below === undefined || value < below) && (at_least === undefined || value >= at_least);
}

const owesAnswer = (deal: Deal, step: Step, item: Item): boolean =>
  !deal.ending &&
  repliesOnThread(deal, step, item.member, doneAt(step, item)).some((reply) => replyState(deal, reply) === "owed");

/** A number that is collected is known once it has been noted. Any other waits out its window. */
function isKnown(
  deal: Deal,
  step: Step,
  item: Item,
  { field = "", after_days }: Test,
  windowPassed: () => boolean,
): boolean {
  if (!isCollected(step, field)) return windowPassed();
  const isNoted = after_days === undefined && field in collectedOn(deal, step, item.member);
  return !owesAnswer(deal, step, item) && (isNoted || windowPassed());
}

function answered(deal: Deal, step: Step, item: Item, word: "yes" | "no", windowPassed: () => boolean): Verdict {
  if (owesAnswer(deal, step, item)) return null;
  const answer = answerOf(deal, step, item);
  if (answer) return answer === word;
  const block = blockOf(step);
  return !block?.address || block.settlesAnswer || windowPassed() ? false : null;
}

/** Whether one item of a step meets a result word or a number filter. */
export function meets(deal: Deal, step: Step, item: Item, test: Test, moment: Moment): Verdict {
  if (!hasEnded(item)) return null;
  if (item.status !== "done") return item.status === "skipped" && test.outcome === "not_done";
  const windowPassed = () => moment.passed(windowEnd(deal, step, item, test));
  const replied = () => hasWrittenBack(deal, step, item.member, doneAt(step, item));
  switch (test.outcome) {
    case "not_done":
      return false;
    case "done":
      return windowPassed() || null;
    case "replied":
      return replied() || (windowPassed() ? false : null);
    case "no_reply":
      return replied() ? false : windowPassed() || null;
    case "yes":
    case "no":
      return answered(deal, step, item, test.outcome, windowPassed);
    default:
      return isKnown(deal, step, item, test, windowPassed) ? passesFilter(deal, step, item, test) : null;
  }
}
