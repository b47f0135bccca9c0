import type { DealPage, PageStep } from "@/lib/features/deals/page/deal-page";
import type { CardRef } from "@/lib/features/deals/page/roster";
import { isOnScreen, type Shown } from "./shown";

/** The page's data, with its rosters read. */
export type PageView = DealPage & { cards: CardRef[]; next_cards: CardRef[] };

/** One thing at the top of the page for the person to tap. */
export type Waiting = { key: string; step: PageStep } & (
  | { type: "card"; card: CardRef; behind: number }
  | { type: "list"; cards: CardRef[] }
  | { type: "account" | "too_big" | "review" | "who" | "give" | "choose" | "do" | "finish" | "whom" }
);

export const cardsIn = (waiting: Waiting): CardRef[] =>
  waiting.type === "list" ? waiting.cards : waiting.type === "card" ? [waiting.card] : [];

export const asksForAccount = ({ account }: PageStep): boolean =>
  account?.state === "needed" || account?.state === "broken";

/** A card stays on top for as long as it waits, so that nothing is swapped under somebody who is reading. */
function deck(key: string, step: PageStep, cards: CardRef[], piles: Record<string, Shown>): Waiting[] {
  const card = cards.find((each) => isOnScreen(piles[key] ?? {}, each)) ?? cards[0];
  return card ? [{ type: "card", key, step, card, behind: cards.length - 1 }] : [];
}

function besidesCards(step: PageStep): Waiting[] {
  const { id: key, kind } = step;
  if (step.too_big) return [{ type: "too_big", key, step }];
  if (asksForAccount(step)) return [{ type: "account", key, step }];
  if (step.can.approve) return [{ type: "review", key, step }];
  if (step.waits_on !== "person") return [];
  if (kind === "connect") return [{ type: "account", key, step }];
  const isSlot = kind === "who" || kind === "give" || kind === "choose" || kind === "do";
  return isSlot || kind === "finish" ? [{ type: kind, key, step }] : [];
}

/** Answers to replies first, then the steps in order. `decided` cards were tapped, and the bench may not know yet. */
export function whatWaits(view: PageView, decided: ReadonlySet<string>, piles: Record<string, Shown>): Waiting[] {
  const undecided = (cards: CardRef[]) => cards.filter((card) => !decided.has(card.hash));

  return [
    ...view.steps.flatMap((step) => {
      const answers = [...view.cards, ...view.next_cards].filter((card) => card.step_id === step.id && card.is_answer);
      return deck(`answers ${step.id}`, step, undecided(answers), piles);
    }),
    ...view.steps.flatMap((step): Waiting[] => {
      const isOwn = (card: CardRef) => card.list_id === step.id && !card.is_answer;
      const cards = view.cards.filter(isOwn);
      if (step.too_big || !view.cards.some((card) => card.list_id === step.id))
        return view.cards.some((card) => card.step_id === step.id) && !step.too_big ? [] : besidesCards(step);
      if (undecided(cards).length > 1) return [{ type: "list", key: step.id, step, cards: undecided(cards) }];
      const next = cards.length > 0 ? view.next_cards.filter(isOwn) : [];
      return deck(step.id, step, undecided([...cards, ...next]), piles);
    }),
    ...view.steps
      .filter((step) => !step.terms.more && step.to_name)
      .map((step): Waiting => ({ type: "whom", key: `whom ${step.id}`, step })),
  ];
}

/** Changes whenever a tap on a main button would come to mean something else. */
export function meaningOf(waiting: Waiting, isAllowable: (card: CardRef) => boolean): string {
  if (waiting.type === "card" || waiting.type === "list")
    return cardsIn(waiting)
      .filter(isAllowable)
      .map(({ hash }) => hash)
      .join();
  const { step, type } = waiting;
  return [type, step.id, step.rounds_used, step.outcome?.receipt_id, step.to_do?.item].join();
}
