import type { CardRef } from "./roster";

/** Cards that were filled in from one letter. */
export interface Letter {
  name: string;
  cards: CardRef[];
}

/** How many letters of a list, and how many of a letter's people, show at first. */
export const FIRST_LETTERS = 4;
export const FIRST_LINES = 10;

/** The letters that two or more of these cards share. */
export function lettersIn(cards: readonly CardRef[]): Letter[] {
  const letters = new Map<string, Letter>();
  for (const card of cards) {
    if (!card.letter) continue;
    const letter = letters.get(card.letter) ?? { name: card.letter, cards: [] };
    letter.cards.push(card);
    letters.set(card.letter, letter);
  }
  return [...letters.values()].filter((letter) => letter.cards.length > 1);
}

export function besidesLetters(cards: readonly CardRef[], letters: readonly Letter[]): CardRef[] {
  const merged = new Set(letters.flatMap((letter) => letter.cards));
  return cards.filter((card) => !merged.has(card));
}
