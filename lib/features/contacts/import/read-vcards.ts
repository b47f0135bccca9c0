import { LIMITS } from "../../../core/limits";
import { type Refusal, refuse } from "../../../core/refusal";
import { inTurns } from "../../../platform/in-slices";
import { splitEmails } from "../../sheets/split-values";
import { bestName, type Entry, MOST_VALUES, TOO_MANY } from "./entry";
import { type Property, propertiesOf } from "./vcard-lines";

interface Card {
  properties: Property[];
  isWhole: boolean;
}

const READ = new Set(["FN", "N", "NICKNAME", "ORG", "EMAIL", "TEL", "CATEGORIES"]);

export const isVcard = (text: string): boolean => /^[ \t\u00A0]*BEGIN[ \t]*:[ \t]*VCARD\s/im.test(text.slice(0, 4000));

const unescaped = (value = ""): string => value.replace(/\\(.)/g, (_, next) => (/n/i.test(next) ? " " : next)).trim();
const partsOf = (value = ""): string[] => value.split(/(?<!\\);/).map(unescaped);

/** The first address is the one that is used, so a mobile comes first, since it takes texts, and then the preferred. */
function rank({ params }: Property): number {
  const preference = Number(/PREF=(\d+)/.exec(params)?.[1] ?? (/\bPREF\b/.test(params) ? 1 : 101));
  return (/CELL|MOBILE|IPHONE/.test(params) ? 0 : 1000) + preference;
}

function entryOf({ properties, isWhole }: Card, number: number): Entry {
  const all = (name: string) => properties.filter((property) => property.name === name);
  const first = (name: string) => all(name)[0]?.value;
  const best = (found: Property[]) => found.sort((a, b) => rank(a) - rank(b)).map(({ value }) => unescaped(value));
  const [family, given, middle] = partsOf(first("N"));
  const names = [
    unescaped(first("FN")),
    [given, middle, family].join(" "),
    unescaped(first("NICKNAME")),
    partsOf(first("ORG"))[0],
  ];
  return {
    at: `card ${number}`,
    name: bestName(names),
    emails: best(all("EMAIL")).flatMap(splitEmails).slice(0, MOST_VALUES),
    phones: best(all("TEL").filter(({ params }) => !/FAX|PAGER/.test(params) || /VOICE|CELL/.test(params))),
    groups: all("CATEGORIES").flatMap(({ value }) => value.split(/(?<!\\)[,;]/, MOST_VALUES).map(unescaped)),
    fault: isWhole ? undefined : "The file breaks off inside this card. Export it again.",
  };
}

/** vCard 2.1, 3.0 and 4.0, which differ little in the few properties that a contact needs. */
export async function readVcards(text: string): Promise<Entry[] | Refusal> {
  const cards: Card[] = [];
  let isTooMany = false;
  let previous: Property | undefined;
  let inAgent = false;

  function take(property: Property): void {
    const card = cards.at(-1);
    const edge = property.value.toUpperCase() === "VCARD" ? property.name : null;
    // In 2.1 an assistant's whole card can sit inside a card, after `AGENT:`.
    if (inAgent) inAgent = edge !== "END";
    else if (edge === "BEGIN" && previous?.name === "AGENT" && !previous.value) inAgent = true;
    else if (edge === "BEGIN") {
      if (card) card.isWhole = true;
      isTooMany = cards.push({ properties: [], isWhole: false }) > LIMITS.importContacts;
    } else if (edge === "END" && card) card.isWhole = true;
    else if (card && !card.isWhole && READ.has(property.name) && card.properties.length < MOST_VALUES) {
      card.properties.push(property);
    }
    previous = property;
  }

  await inTurns(
    propertiesOf(text),
    (property) => property && take(property),
    () => isTooMany,
  );
  if (isTooMany) return TOO_MANY;
  if (cards.length === 0) return refuse("invalid_body", "This vCard has lost its line breaks. Export it again.");
  const entries: Entry[] = [];
  await inTurns(cards, (card) => entries.push(entryOf(card, entries.length + 1)));
  return entries;
}
