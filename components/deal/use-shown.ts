"use client";
import { useEffect } from "react";
import { useDraft } from "@/components/ui";
import { type CardRef, pileOf } from "@/lib/features/deals/page/roster";
import { type Hold, holdOn, mark, type Shown, show } from "./shown";
import { cardsIn, type PageView, type Waiting, whatWaits } from "./what-waits";

type Piles = Record<string, Shown>;

export interface Showing {
  waiting: Waiting[];
  holdOn(card: CardRef): Hold | null;
  mark(cards: CardRef[], state: "opened" | "answered"): void;
}

/** A list that is off the screen while the agent adds to it is still remembered. */
function withShown(piles: Piles, view: PageView, waiting: Waiting[]): Piles {
  const held = view.steps.filter(({ counts }) => counts?.held).map(({ id }) => id);
  const onScreen = waiting.filter((each) => cardsIn(each).length > 0);
  return Object.fromEntries([
    ...Object.entries(piles).filter(([key]) => held.includes(key)),
    ...onScreen.map((each) => [each.key, show(piles[each.key] ?? {}, cardsIn(each))]),
  ]);
}

/** What waits on the person, and which of its cards are held back. A reload forgets nothing. */
export function useShown(view: PageView, decided: ReadonlySet<string>): Showing {
  const [kept, keep] = useDraft<Piles>(`shown ${view.deal.id}`, {});
  const next = (from: Piles) => withShown(from, view, whatWaits(view, decided, from));
  const waiting = whatWaits(view, decided, kept);
  const piles = withShown(kept, view, waiting);
  useEffect(() => {
    if (JSON.stringify(piles) !== JSON.stringify(kept)) keep(next);
  });

  return {
    waiting,
    holdOn: (card) => holdOn(piles[pileOf(card)] ?? {}, card),
    mark(cards, state) {
      const key = cards[0] && pileOf(cards[0]);
      if (key) keep((now) => ({ ...now, [key]: mark(now[key] ?? {}, cards, state) }));
    },
  };
}
