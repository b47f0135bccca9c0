import { hash } from "node:crypto";
import { fieldsIn, filledIn } from "../../../core/walk/letter-fields";
import type { CardView } from "../deal-view";
import { shortHash } from "../short-hash";
import type { CardRef } from "./roster";

const tag = (length: number, ...of: unknown[]): string =>
  hash("sha256", JSON.stringify(of), "base64url").slice(0, length);

/**
 * Whether the letter and the card's values say all that its face does. They do not where it has a warning, or keeps
 * its thread's subject. A field in a time or an argument is also better read filled in.
 */
function isToldByLetter({ letter, face, editable, warning }: CardView): boolean {
  if (!letter || warning) return false;
  const filled = filledIn(letter.words, new Map(Object.entries(letter.values)));
  return Object.entries(letter.words).every(([name, words]) =>
    typeof words === "string" && typeof face[name] === "string" && (editable.includes(name) || name === "subject")
      ? String(filled[name]).trim() === face[name].trim()
      : fieldsIn({ words }).size === 0,
  );
}

export const cardRef = (card: CardView): CardRef => ({
  step_id: card.step_id,
  list_id: card.list_id,
  kind: card.kind,
  needs_account: card.needs_account,
  is_answer: card.answers !== null,
  // A job's list holds a letter and its follow-up, which are for one item on two steps.
  place: tag(8, card.step_id, card.item),
  words: tag(6, card.act_id, card.recipients, card.warning),
  hash: shortHash(card.hash),
  has_warning: card.warning !== null,
  is_update: card.update !== null,
  // A letter's face shows its copies once, so cards with other copies are another letter.
  letter: isToldByLetter(card) ? tag(22, card.letter?.hash, card.face.cc) : null,
});
