import { plainName } from "../../../core/plain-name";
import { type Refusal, refuse } from "../../../core/refusal";
import { FieldName } from "../../../core/walk/rows";
import type { Work } from "../../../core/work";
import { type Column, fieldOf, holdsAddress } from "../../sheets/columns";
import type { Table } from "../../sheets/read-table";
import { looksLikePhone } from "../../sheets/split-values";
import { looksLikeFile, type Uploads } from "./row-files";

/** A column that holds anything, and what it is used as: one of `USES`, the name of a field, or nothing. */
export interface UsedColumn {
  place: number;
  heading: string;
  kind: Column;
  filled: string[];
  usedAs: string | null;
  /** The field that it would be if it were ticked. Null for addresses, which no field takes. */
  field: string | null;
}

const USES = ["name", "email", "phone", "files"];
export const isField = (usedAs: string | null): usedAs is string => usedAs !== null && !USES.includes(usedAs);

const isMostly = (cells: string[], test: (cell: string) => boolean) => 2 * cells.filter(test).length > cells.length;
const isEmails = (cell: string) => /^(?:[^@]{0,100}<)?[^\s@]+@[^\s@]+\.\S/.test(cell.slice(0, 400));

/** An order number looks like a phone number, so digits count only under a phone's heading or after a plus. */
const holdsAddresses = (kind: Column, filled: string[]): boolean =>
  isMostly(filled, isEmails) ||
  isMostly(filled, (cell) => looksLikePhone(cell) && (holdsAddress(kind) || cell.startsWith("+"))) ||
  ((kind === "email" || kind === "mobile") && filled.some((cell) => /@|\d{6}/.test(cell)));

const lettersOf = (place: number): string =>
  (place >= 26 ? lettersOf(Math.floor(place / 26) - 1) : "") + String.fromCharCode(65 + (place % 26));

function columnsIn({ headings, columns, rows }: Table): UsedColumn[] {
  const width = Math.max(headings?.length ?? 0, ...rows.map(({ cells }) => cells.length));
  return Array.from({ length: width }, (_, place) => place).flatMap((place) => {
    const filled = rows.flatMap(({ cells }) => cells[place] || []);
    const heading = headings?.[place]?.replace(/\s+/g, " ") || (filled.length > 0 && `Column ${lettersOf(place)}`);
    return heading ? { place, heading, kind: columns[place] ?? "unknown", filled, usedAs: null, field: null } : [];
  });
}

/** The plan's own name where a heading matches it. Otherwise the heading, as one word that no other column has. */
function* nameFields(columns: UsedColumn[], fields: readonly string[]): Work<void> {
  const open: UsedColumn[] = [];
  for (const column of columns) {
    if (!holdsAddresses(column.kind, column.filled)) open.push(column);
    yield;
  }
  for (const exactly of [true, false]) {
    for (const field of fields.filter((name) => !open.some((column) => column.field === name))) {
      const fitting = open.filter((column) => !column.field && fieldOf(column.heading, [field], exactly));
      // Two columns that fit as well are left to the person.
      if (fitting[0] && fitting.length === 1) Object.assign(fitting[0], { field, usedAs: field });
    }
  }
  for (const column of open.filter(({ field }) => !field)) {
    const word =
      plainName(column.heading)
        .match(/[\p{L}\p{N}]+/gu)
        ?.join("_")
        .slice(0, 50) ?? "column";
    const isTaken =
      !isField(word) || word in Object.prototype || fields.includes(word) || open.some(({ field }) => field === word);
    column.field = isTaken ? `${word}_${lettersOf(column.place).toLowerCase()}` : word;
  }
}

function* guessUses(columns: UsedColumn[], uploads: Uploads): Work<void> {
  const free = (...kinds: Column[]) => columns.filter(({ kind, usedAs }) => !usedAs && kinds.includes(kind));
  const whole = (kind: Column) => free(kind).slice(0, 1);
  const names = [whole("name"), free("first", "middle", "last"), whole("nickname"), whole("company")];
  for (const column of names.find((some) => some.some(({ filled }) => filled.length)) ?? []) column.usedAs = "name";
  for (const column of columns.filter(({ usedAs }) => !usedAs)) {
    const { kind, filled } = column;
    if (holdsAddress(kind)) {
      column.usedAs = kind === "email" || (kind === "address" && isMostly(filled, isEmails)) ? "email" : "phone";
    } else if (isMostly(filled, (cell) => looksLikeFile(cell, uploads))) column.usedAs = "files";
    yield;
  }
}

function takeUses(columns: UsedColumn[], uses: string[]): Refusal | null {
  const no = (say: string) => refuse("invalid_body", say, { path: "use" });
  if (uses.length !== columns.length) return no(`Give one use for each of the ${columns.length} columns.`);
  for (const [place, column] of columns.entries()) {
    const usedAs = uses[place]?.trim() || null;
    if (isField(usedAs)) {
      if (!column.field) return no(`“${column.heading}” holds addresses, which the agent never sees.`);
      if (!FieldName.safeParse(usedAs).success) return no(`“${column.heading}” cannot be given that name.`);
      const twin = columns.slice(0, place).find((other) => other.usedAs === usedAs);
      if (twin) return no(`“${twin.heading}” and “${column.heading}” are used as the same thing. Change one.`);
    }
    column.usedAs = usedAs;
  }
  return null;
}

/** What each column is used as: what the person said, or else a guess that takes only what the plan asked for. */
export function* columnUses(
  table: Table,
  fields: readonly string[],
  uploads: Uploads,
  uses?: string[],
): Work<UsedColumn[] | Refusal> {
  const columns = columnsIn(table);
  yield* nameFields(columns, fields);
  if (uses) return takeUses(columns, uses) ?? columns;
  yield* guessUses(columns, uploads);
  return columns;
}
