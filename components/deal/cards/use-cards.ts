"use client";
import { useId } from "react";
import { type Paging, usePaging } from "@/components/ui/paged";
import { useAsk } from "@/components/ui/use-live-copy";
import type { CardView } from "@/lib/features/deals/deal-view";
import type { CardRef } from "@/lib/features/deals/page/roster";
import { useOnDeal } from "../deal-context";

const placesOf = (cards: readonly CardRef[]): string[] => cards.map(({ place }) => place);

/** A card's face, once it has been fetched. */
export function useFace(card: CardRef | undefined): CardView | undefined {
  const { faces } = useOnDeal().view;
  const face = card && faces[card.hash];
  useAsk(useId(), { faces: placesOf(card ? [card] : []) }, !card || face !== undefined);
  return face;
}

interface Showing {
  shown: CardRef[];
  pager: { paging: Paging; total: number; found: number; isBehind: boolean };
}

/** Pages through cards, and fetches the faces or the lines of those that show. One that is held back needs only its line. */
export function useCards(cards: readonly CardRef[], as: "faces" | "lines", first: number, step?: number): Showing {
  const { view, holdOn } = useOnDeal();
  const name = useId();
  const paging = usePaging(first, step);
  const find = paging.query.trim();
  const matches = find ? view.matches[name] : undefined;
  const places = matches && new Set(matches.places);
  const found = places ? cards.filter(({ place }) => places.has(place)) : cards;
  const shown = found.slice(0, paging.most);

  const faced = as === "faces" ? shown.filter((card) => !holdOn(card)) : undefined;
  const isAnswered =
    (matches?.find ?? "") === find &&
    shown.every(({ hash }) => view.lines[hash]) &&
    (faced ?? []).every(({ hash }) => view.faces[hash]);
  useAsk(name, { find, faces: faced && placesOf(faced), lines: placesOf(shown) }, isAnswered);
  return { shown, pager: { paging, total: cards.length, found: found.length, isBehind: !isAnswered } };
}
