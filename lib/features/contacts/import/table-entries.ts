import { LIMITS } from "../../../core/limits";
import { type Refusal, refuse } from "../../../core/refusal";
import { inTurns } from "../../../platform/in-slices";
import type { Column } from "../../sheets/columns";
import type { Table } from "../../sheets/read-table";
import type { Row } from "../../sheets/sheet";
import { looksLikeAddress, looksLikeEmail, looksLikePhone, splitEmails, splitPhones } from "../../sheets/split-values";
import { bestName, type Entry, MOST_VALUES, TOO_MANY } from "./entry";

export const HIDDEN_ROW = "It is hidden in the spreadsheet.";

const NO_HEADINGS = refuse(
  "invalid_body",
  "It is not clear which column is which. Give the file a first row of headings, such as Name, Email, Phone.",
);

/** Google parts its labels with " ::: ", and then a label may hold a comma. */
const splitGroups = (cell: string): string[] => cell.split(cell.includes(":::") ? ":::" : /[,;|\n]/, MOST_VALUES);

/** One row of a table that has headings. */
export function entryUnder(headings: string[], columns: Column[], { number, cells }: Row): Entry {
  // Google puts a number's kind in the column before it.
  const kindOf = (place: number) => (/- (label|type)$/i.test(headings[place - 1] ?? "") && cells[place - 1]) || "";
  const under = (column: Column, kind = /(?:)/) =>
    cells.filter((cell, place) => cell && columns[place] === column && kind.test(kindOf(place)));
  const parts = [under("first")[0], under("middle")[0], under("last")[0]].join(" ");
  const names = [...under("name"), parts, ...under("nickname"), ...under("company")];
  const emails = [...under("email"), ...under("address").filter((cell) => cell.includes("@"))];
  const phones = [
    ...under("mobile"),
    ...under("phone", /mobile|cell/i),
    ...under("phone", /^(?!.*(mobile|cell|fax|pager))/i),
    ...under("address").filter((cell) => !cell.includes("@")),
  ];
  const dialCode = /^(?:\+|00)?(\d{1,3})$/.exec(under("dialCode")[0] ?? "")?.[1];
  const withCode = (phone: string) => (dialCode && !/^\W*(?:\+|00)/.test(phone) ? `+${dialCode} ${phone}` : phone);
  return {
    at: `row ${number}`,
    name: bestName(names),
    emails: emails.slice(0, MOST_VALUES).flatMap(splitEmails).slice(0, MOST_VALUES),
    phones: phones.slice(0, MOST_VALUES).flatMap(splitPhones).slice(0, MOST_VALUES).map(withCode),
    groups: under("groups").flatMap(splitGroups),
  };
}

const nameBefore = (email = ""): string => email.match(/^"?([^"<]*)"?\s*</)?.[1] ?? "";

/** With no headings a row is clear only while it has at most one cell that could be the name. */
function bareEntries({ number, cells }: Row): Entry[] | null {
  const at = `row ${number}`;
  // A mail's recipients, pasted on one line, are that many people.
  const filled = cells.filter(Boolean);
  if (filled.every(looksLikeEmail))
    return filled.map((email) => ({ at, name: nameBefore(email), emails: [email], phones: [], groups: [] }));

  const addresses = filled.filter(looksLikeAddress).slice(0, MOST_VALUES);
  const others = filled.filter((cell) => !looksLikeAddress(cell));
  const emails = addresses.filter(looksLikeEmail);
  if ((addresses.length > 0 && others.length > 1) || emails.filter(nameBefore).length > 1) return null;
  return [
    { at, name: others[0] ?? nameBefore(emails[0]), emails, phones: addresses.filter(looksLikePhone), groups: [] },
  ];
}

/** The contacts in a table, as Google, Outlook or a spreadsheet saves it. */
export async function entriesOf({ headings, columns, rows }: Table): Promise<Entry[] | Refusal> {
  const entries: Entry[] = [];
  let refusal: Refusal | null = null;
  function take(row: Row): void {
    const found = headings ? [entryUnder(headings, columns, row)] : bareEntries(row);
    const fault = row.isHidden ? HIDDEN_ROW : undefined;
    if (!found) refusal = NO_HEADINGS;
    else if (entries.push(...found.map((entry) => ({ ...entry, fault }))) > LIMITS.importContacts) refusal = TOO_MANY;
  }
  await inTurns(rows, take, () => refusal !== null);
  return refusal ?? entries;
}
