import { plainName } from "../details";

export type Column = "name" | "first" | "middle" | "last" | "nickname" | "company" | "email" | "mobile" | "phone";

// Headings in plain letters, with digits and punctuation gone. The first match wins. Besides English, they are
// those that Outlook and spreadsheets have in German, French, Spanish, Portuguese, Italian and Dutch.
const HEADINGS: [Column | null, RegExp][] = [
  // About an address, or somebody else's, or no way to reach a person.
  [
    null,
    /\b(type?|label|display|status|opt|consent|verified|(un)?subscribed|sent|date|count|provider|ext|extension)\b/,
  ],
  [null, /\b(\w*fax|pager|telex|tty|radio|assistant|manager|spouse|yomi|phonetic|mailing|postal|code|prefix|suffix)\b/],
  ["email", /\b(e ?mails?(address|adresse|adres)?|mail|courriel|correo|messagerie|posta elettronica)\b/],
  ["mobile", /\b(mobil\w*|mob|cell\w*|celular|handy\w*|movil|portable|mobiel\w*|telemovel|whatsapp|iphone)\b/],
  ["phone", /\b(phones?|phone(number|no)|tele(ph|f)o\w*|tel)\b|^(contact )?number$/],
  ["first", /^(contact )?(first( ?name)?|given( ?name)?|forename|fname|vorname|prenom|voornaam)$/],
  ["middle", /^(middle ?name|additional name|weitere vornamen)$/],
  [
    "last",
    /^(contact )?(last( ?name)?|family ?name|surname|lname|nachname|nom de famille|apellidos?|sobrenome|cognome|achternaam)$/,
  ],
  [
    "name",
    /^((full|display|contact|guest|customer|client|your|member) ?)?names?$|^(nom|nombre|nome|naam)( complet\w?)?$|^(person|contact|guest|friend|recipient|attendee|invitee|who)$/,
  ],
  ["nickname", /^nick ?name$/],
  ["company", /^(company|organi[sz]ation|business)( name)?$|^(firma|societe|empresa)$/],
];

function columnOf(heading: string): Column | null {
  if (heading.length > 60 || heading.includes("@")) return null;
  const words = plainName(heading)
    .replace(/[^a-z]+/g, " ")
    .trim();
  if (words === "display name") return "name";
  return HEADINGS.find(([, pattern]) => pattern.test(words))?.[0] ?? null;
}

/** What each column holds, going by its heading. */
export function columnsOf(headings: string[]): (Column | null)[] {
  const columns = headings.map(columnOf);
  // "Name" beside "Vorname" is the family name, and "Nombre" beside "Apellidos" is the given one.
  const [hasFirst, hasLast] = [columns.includes("first"), columns.includes("last")];
  if (hasFirst === hasLast) return columns;
  return columns.map((column, place) => {
    const isHalf = column === "name" && /^\s*(name|nom|nombre|nome|naam)\s*$/i.test(headings[place] ?? "");
    return isHalf ? (hasFirst ? "last" : "first") : column;
  });
}

export const holdsAddress = (column: Column | null): boolean =>
  column === "email" || column === "mobile" || column === "phone";
