import type { CardRef } from "@/lib/features/deals/page/roster";

/*
 * No button allows a card that the person was not shown. A pile is the cards under one button: a list, or the one
 * card on top. The page remembers each pile as it first showed it, and holds back whatever differs until it is opened.
 */

/** Why a card is held back. */
export type Hold = "changed" | "came_back" | "added" | "warning";

interface Seen {
  words: string;
  /** Null until an account is chosen: the hash covers the account, and choosing one is no surprise. */
  hash: string | null;
  state: "shown" | "opened" | "answered" | "gone" | Hold;
}

/** What is remembered of one pile, by place. */
export type Shown = Readonly<Record<string, Seen>>;

const seenAs = ({ words, hash, needs_account }: CardRef, state: Seen["state"]): Seen => ({
  words,
  hash: needs_account ? null : hash,
  state,
});

function isSame(seen: Seen, card: CardRef): boolean {
  const { words, hash } = seenAs(card, seen.state);
  return seen.words === words && (seen.hash === null || hash === null || seen.hash === hash);
}

const isDealtWith = ({ state }: Seen): boolean => state === "answered" || state === "gone";

function stateOf(seen: Seen | undefined, card: CardRef): Seen["state"] {
  if (!seen) return "added";
  if (seen.state === "gone") return "came_back";
  if (isSame(seen, card)) return seen.state;
  return seen.state === "answered" ? "came_back" : "changed";
}

/** What is remembered once the pile on the screen is `cards`. */
export function show(shown: Shown, cards: readonly CardRef[]): Shown {
  const isNewPile = Object.values(shown).every(isDealtWith) && !cards.some((card) => card.place in shown);
  // A card that stands alone is open already, with its warning on top.
  const atFirst = ({ has_warning }: CardRef) => (has_warning && cards.length > 1 ? "warning" : "shown");
  const earlier = isNewPile ? [] : Object.entries(shown);
  return Object.fromEntries([
    ...earlier.map(([item, seen]) => [item, { ...seen, state: "gone" }]),
    ...cards.map((card) => [card.place, seenAs(card, isNewPile ? atFirst(card) : stateOf(shown[card.place], card))]),
  ]);
}

/** The person opened these cards, or answered them with Allow, Edit, Request changes or Deny. */
export const mark = (shown: Shown, cards: readonly CardRef[], state: "opened" | "answered"): Shown => ({
  ...shown,
  ...Object.fromEntries(cards.map((card) => [card.place, seenAs(card, state)])),
});

/** Null for a card that a button may allow. */
export function holdOn(shown: Shown, card: CardRef): Hold | null {
  const state = stateOf(shown[card.place], card);
  return state === "changed" || state === "came_back" || state === "added" || state === "warning" ? state : null;
}

/** Whether this item's card, or an earlier one of its, is the one being read. */
export const isOnScreen = (shown: Shown, card: CardRef): boolean => (shown[card.place]?.state ?? "gone") !== "gone";
