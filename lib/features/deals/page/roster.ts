import type { ActKind } from "../../../core/acts/blocks";

/*
 * A page knows of every card that waits, in about 35 bytes each, and fetches the faces of those that it shows.
 * Browsers import this file.
 */

interface Alike {
  step_id: string;
  list_id: string;
  kind: ActKind;
  needs_account: boolean;
  is_answer: boolean;
}

/** Enough of a card to count it, to tell that it has changed, and to allow it. */
export interface CardRef extends Alike {
  /** Stands for its step and item, so a card that is filed again has the same place. */
  place: string;
  /** Stands for its act, its recipients and its warning. */
  words: string;
  /** Its short hash. */
  hash: string;
  has_warning: boolean;
  is_update: boolean;
  /** Stands for the letter that says all that its face does, if other cards share it. */
  letter: string | null;
}

/** Cards that follow each other, as a word each. A word names its letter by its index in `letters`. */
export interface Run extends Alike {
  letters: string[];
  cards: string;
}

/** Answers to replies are a pile apart from their step's own cards. */
export const pileOf = ({ list_id, is_answer }: CardRef): string => (is_answer ? `answers ${list_id}` : list_id);

/** One card in 64 starts a run, by its own place and not by counting, so a card that leaves changes one run only. */
const startsRun = ({ place }: CardRef): boolean => place.startsWith("A");

export function writeRoster(cards: readonly CardRef[]): Run[] {
  const runs: Run[] = [];
  let lastAlike = "";
  for (const card of cards) {
    const { place, words, hash, has_warning, is_update, letter, ...alike } = card;
    let run = runs.at(-1);
    if (!run || startsRun(card) || JSON.stringify(alike) !== lastAlike) {
      run = { ...alike, letters: [], cards: "" };
      runs.push(run);
    }
    lastAlike = JSON.stringify(alike);
    if (letter && !run.letters.includes(letter)) run.letters.push(letter);
    const marks = `${letter ? run.letters.indexOf(letter) : ""}${has_warning ? "w" : ""}${is_update ? "u" : ""}`;
    run.cards += `${run.cards && " "}${place}.${words}.${hash}${marks && `.${marks}`}`;
  }
  return runs;
}

export const readRoster = (runs: readonly Run[]): CardRef[] =>
  runs.flatMap(({ letters, cards, ...alike }) =>
    cards.split(" ").map((word) => {
      const [place = "", words = "", hash = "", marks = ""] = word.split(".");
      const letter = letters[Number.parseInt(marks, 10)] ?? null;
      return { ...alike, place, words, hash, has_warning: marks.includes("w"), is_update: marks.includes("u"), letter };
    }),
  );
