import { LIMITS } from "../../limits";
import { type Refusal, refuse } from "../../refusal";
import { type Column, columnsOf, holdsAddress } from "./csv-columns";
import { type Row, readRows } from "./csv-rows";
import { type Entry, MOST_VALUES, TOO_MANY } from "./entry";
import { splitEmails, splitPhones } from "./split-values";

interface Layout {
  delimiter: string;
  /** The row of headings, under any titles. Null in a bare list. */
  header: (Row & { columns: (Column | null)[] }) | null;
  /** How much of the file's start makes sense when it is read this way. */
  score: number;
}

const DELIMITERS = [",", ";", "\t", "|"];
const START_BYTES = 32 * 1024;

const NO_HEADINGS = refuse(
  "invalid_body",
  "It is not clear which column is which. Give the file a first row of headings, such as Name, Email, Phone.",
);

const looksLikeEmail = (cell: string): boolean =>
  /^[^\s@,;|]+@[^\s@,;|]+$|^[^@]*<[^\s@]+@[^\s@]+>$/.test(cell.slice(0, 500));
const looksLikePhone = (cell: string): boolean =>
  /^\+?[\d\s()./-]{7,30}$/.test(cell) && !/^\d{1,4}([./-])\d\d?\1\d{1,4}$/.test(cell);
const looksLikeAddress = (cell: string): boolean => looksLikeEmail(cell) || looksLikePhone(cell);

async function layoutWith(start: Buffer, delimiter: string): Promise<Layout> {
  const layout: Layout = { delimiter, header: null, score: 0 };
  let rows = 0;
  await readRows(start, delimiter, (row) => {
    const addresses = row.cells.filter(looksLikeAddress).length;
    const columns = columnsOf(row.cells);
    const score = 10 * columns.filter(Boolean).length;
    if (addresses && !layout.header) layout.score += addresses / 100;
    else if (addresses) return false;
    // Of two rows that read as well, the earlier is a title, such as "Email list".
    else if (columns.some(holdsAddress) && score >= layout.score) {
      const isSplit = row.cells.length > 1 || !/[,;\t|]/.test(row.cells.join());
      if (isSplit) Object.assign(layout, { header: { ...row, columns }, score });
    }
    return ++rows < 30;
  });
  return layout;
}

function entryUnder({ columns, cells: headings }: NonNullable<Layout["header"]>, { number, cells }: Row): Entry {
  // Google puts a number's kind in the column before it.
  const kindOf = (place: number) => (/- (label|type)$/i.test(headings[place - 1] ?? "") && cells[place - 1]) || "";
  const under = (column: Column, kind = /(?:)/) =>
    cells.filter((cell, place) => cell && columns[place] === column && kind.test(kindOf(place)));
  const parts = [under("first")[0], under("middle")[0], under("last")[0]].join(" ");
  const names = [...under("name"), parts, ...under("nickname"), ...under("company")];
  const phones = [
    ...under("mobile"),
    ...under("phone", /mobile|cell/i),
    ...under("phone", /^(?!.*(mobile|cell|fax|pager))/i),
  ];
  return {
    at: `row ${number}`,
    name: names.find((name) => name.trim()) ?? "",
    emails: under("email").slice(0, MOST_VALUES).flatMap(splitEmails).slice(0, MOST_VALUES),
    phones: phones.slice(0, MOST_VALUES).flatMap(splitPhones).slice(0, MOST_VALUES),
  };
}

/** With no headings a row is clear only while it has at most one cell that could be the name. */
function bareEntry({ number, cells }: Row): Entry | null {
  const addresses = cells.filter(looksLikeAddress).slice(0, MOST_VALUES);
  const others = cells.filter((cell) => cell && !looksLikeAddress(cell));
  if (addresses.length && others.length > 1) return null;
  const emails = addresses.filter(looksLikeEmail);
  const name = others[0] ?? emails[0]?.match(/^"?([^"<]*)"?\s*</)?.[1] ?? "";
  return { at: `row ${number}`, name, emails, phones: addresses.filter(looksLikePhone) };
}

/** A table as Google, Outlook or a spreadsheet saves it. Columns are found by their headings, in any order. */
export async function readCsv(text: string): Promise<Entry[] | Refusal> {
  const bytes = Buffer.from(text);
  const layouts: Layout[] = [];
  for (const delimiter of DELIMITERS) layouts.push(await layoutWith(bytes.subarray(0, START_BYTES), delimiter));
  const { delimiter, header, score } = layouts.reduce((best, layout) => (layout.score > best.score ? layout : best));
  if (score === 0) return refuse("invalid_body", "No column is headed Email or Phone, and none holds addresses.");

  const entries: Entry[] = [];
  let refusal: Refusal | null = null;
  const headings = header?.cells.join();
  const broken = await readRows(bytes, delimiter, (row) => {
    // Lists that were pasted together repeat their headings.
    if (header && (row.number <= header.number || row.cells.join() === headings)) return true;
    const entry = header ? entryUnder(header, row) : bareEntry(row);
    if (!entry) refusal = NO_HEADINGS;
    else if (entries.push(entry) > LIMITS.importContacts) refusal = TOO_MANY;
    return !refusal;
  });
  return refusal ?? broken ?? entries;
}
