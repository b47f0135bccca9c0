import type { Json } from "../../../core/acts/block";
import { localDay } from "../../../core/walk/local-time";
import type { CardView, DealView } from "../deal-view";
import { isStranger } from "../views/is-stranger";
import { cardRef } from "./card-ref";
import type { CardLine, PageCards, Pile } from "./deal-page";
import { besidesLetters, FIRST_LETTERS, FIRST_LINES, lettersIn } from "./letters";
import { type CardRef, pileOf, writeRoster } from "./roster";
import { type Asks, matching } from "./slice";

type Known = CardRef & { card: CardView };

const FIRST_FACES = { least: 2, most: 10, characters: 24_000 };

const lineOf = ({ label, face, recipients, letter, files }: CardView): CardLine => ({
  label,
  to: face.to,
  is_stranger: recipients.some(isStranger),
  values: letter?.values ?? {},
  files: files.map(({ id, name }) => ({ id, name })),
});

const wordsIn = (value: Json): string =>
  typeof value === "object" && value !== null ? Object.values(value).map(wordsIn).join(" ") : String(value);

const textOfFace = ({ card }: Known): string => `${card.label} ${wordsIn(card.face)}`;
const textOfLine = ({ card }: Known): string => wordsIn([card.label, card.face.to, card.letter?.values ?? {}]);

function pileFrom(cards: CardView[], timezone: string): Pile {
  const { least, most, characters } = FIRST_FACES;
  const leading = cards.slice(0, most);
  const fit = Math.floor((characters * leading.length) / JSON.stringify(leading).length);
  const times = cards.flatMap(({ goes_at }) => goes_at ?? []).sort();
  const days = new Map<unknown, Pile["days"][number]>();
  for (const at of times) {
    const day = localDay(timezone, Date.parse(at));
    days.set(day, { at, count: (days.get(day)?.count ?? 0) + 1 });
  }
  const strangers = cards.flatMap(({ recipients }) => recipients.filter(isStranger).map(({ address }) => address));
  return {
    first: Math.max(least, Math.min(most, fit)),
    strangers: new Set(strangers).size,
    untimed: cards.length - times.length,
    days: [...days.values()],
  };
}

/** What a pile shows before the page has asked for anything. */
function atFirst(pile: readonly CardRef[], first: number): { faces: readonly CardRef[]; lines: CardRef[] } {
  if (pile.length <= first) return { faces: pile, lines: [] };
  const letters = lettersIn(pile);
  const leading = letters.slice(0, FIRST_LETTERS);
  return {
    faces: [...besidesLetters(pile, letters).slice(0, first), ...leading.flatMap(({ cards }) => cards.slice(0, 1))],
    lines: leading.flatMap(({ cards }) => cards.slice(0, FIRST_LINES)),
  };
}

export function pageCards({ cards, next_cards, timezone }: DealView, asks: Asks): PageCards {
  const [waiting, next] = [cards.map(cardRef), next_cards.map(cardRef)];
  const views = [...cards, ...next_cards];
  const known = [...waiting, ...next].map((ref, index) => ({ ...ref, card: views[index] }) as Known);

  const piled = new Map<string, Known[]>();
  for (const one of known.slice(0, waiting.length)) {
    if (!piled.get(pileOf(one))?.push(one)) piled.set(pileOf(one), [one]);
  }
  const faced = new Set([
    ...next.map(({ place }) => place),
    ...Object.values(asks).flatMap(({ faces }) => faces ?? []),
  ]);
  const lined = new Set(Object.values(asks).flatMap(({ lines }) => lines ?? []));
  const piles: PageCards["piles"] = {};
  for (const [name, members] of piled) {
    const pile = pileFrom(
      members.map(({ card }) => card),
      timezone,
    );
    piles[name] = pile;
    const { faces, lines } = atFirst(members, pile.first);
    for (const { place } of faces) faced.add(place);
    for (const { place } of lines) lined.add(place);
  }

  const matches = Object.entries(asks).flatMap(([name, { find, faces, lines }]) => {
    if (!find || !(faces || lines)) return [];
    const places = matching(known, find, faces ? textOfFace : textOfLine).map(({ place }) => place);
    return [[name, { find, places }]];
  });
  const withLines = known.filter(({ place }) => faced.has(place) || lined.has(place));
  return {
    roster: writeRoster(waiting),
    next_roster: writeRoster(next),
    piles,
    faces: Object.fromEntries(known.filter(({ place }) => faced.has(place)).map(({ hash, card }) => [hash, card])),
    lines: Object.fromEntries(withLines.map(({ hash, card }) => [hash, lineOf(card)])),
    matches: Object.fromEntries(matches),
  };
}
