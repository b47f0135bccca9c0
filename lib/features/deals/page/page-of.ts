import type { DealView, ItemView, ReplyView, StepView } from "../deal-view";
import type { DealPage, PageStep } from "./deal-page";
import { pageCards } from "./page-cards";
import { type Asks, matching, sliceOf } from "./slice";

const FIRST_ROWS = 7;
const FIRST_REPLIES = 5;

const textOfItem = ({ label, standing }: ItemView): string => `${label} ${standing.says} ${standing.why ?? ""}`;

function pageAnswer({ id, kind, answer }: StepView, leftOut: ReadonlySet<string>, asks: Asks): PageStep["answer"] {
  if (!answer) return null;
  const { items, chosen, values } = answer;
  const picked = items.map((item, place) => ({ item, name: chosen[place] ?? "", left_out: leftOut.has(item) }));
  return {
    picked: sliceOf(picked, asks, {
      name: `picked ${id}`,
      // A choice is told in one sentence.
      first: kind === "who" ? FIRST_ROWS : picked.length,
      search: (find) => matching(picked, find, ({ name }) => name),
    }),
    keys: items.length <= FIRST_ROWS || asks[`keys ${id}`] ? items : null,
    values,
  };
}

function pageStep(step: StepView, leftOut: ReadonlySet<string>, asks: Asks): PageStep {
  const { id, kind } = step;
  // The time of one that could go at once moves with the clock, so its row would be sent again at every read.
  const items = step.items.map((item) => (item.unsent ? { ...item, at: null } : item));
  const having = (...statuses: ItemView["status"][]) => items.filter(({ status }) => statuses.includes(status));
  return {
    ...step,
    items: sliceOf(items, asks, {
      name: `items ${id}`,
      first: FIRST_ROWS,
      search: (find) => matching(items, find, textOfItem),
    }),
    to_do: (kind === "do" && having("open", "held")[0]) || null,
    to_name: items.find(({ unnamed }) => unnamed) ?? null,
    to_cut: step.too_big ? having("open", "waiting", "held").map(({ item, label }) => ({ item, label })) : [],
    has_doubt: items.some(({ can_settle }) => can_settle),
    options: step.waits_on === "person" ? step.options : [],
    answer: pageAnswer(step, leftOut, asks),
  };
}

const byUrgency = (a: ReplyView, b: ReplyView): number =>
  Number(b.waits_on_you) - Number(a.waits_on_you) || b.at.localeCompare(a.at);

export function pageOf(view: DealView, asks: Asks): DealPage {
  const { steps, cards: _, next_cards: __, replies, left_out, ...rest } = view;
  const leftOut = new Set(left_out);
  return {
    ...rest,
    ...pageCards(view, asks),
    steps: steps.map((step) => pageStep(step, leftOut, asks)),
    replies: sliceOf(replies, asks, {
      name: "replies",
      first: FIRST_REPLIES,
      search: (find) => matching(replies.toSorted(byUrgency), find, ({ label, text }) => `${label} ${text}`),
    }),
    owes_answer: replies.some(({ waits_on_you }) => waits_on_you),
    answers_held: replies.filter(({ state }) => state === "answer_held").map(({ label }) => label),
  };
}
