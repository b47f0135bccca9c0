import type { Cell, Column, Table, TableRow } from "./table-view";

export const textOf = (cell: Cell | undefined): string =>
  typeof cell === "boolean" ? (cell ? "Yes" : "No") : String(cell ?? "");

/** A way to sort the rows into a few heaps. A row that gives "" is in none. */
export interface Facet {
  name: string;
  label: string;
  of(row: TableRow): string;
}

const HEARD: Facet = {
  name: "",
  label: "Replies",
  of: ({ heard }) => (heard === null ? "" : heard === "quiet" ? "Quiet" : "Answered"),
};

const hasFewValues = ({ ask }: Column): boolean => ask?.kind === "yes_no" || ask?.kind === "choice";

const facetOf = ({ name, label, kind }: Column): Facet => ({
  name,
  label,
  of: ({ cells }) => textOf(cells[name]) || (kind === "value" ? "Not known" : ""),
});

export const facetsOf = ({ columns }: Table): Facet[] => [
  ...columns.filter(hasFewValues).map(facetOf),
  HEARD,
  ...columns.filter(({ kind }) => kind === "step").map(facetOf),
];

/** A facet's name, and one of its values. */
export type Filter = [string, string];

/** How many rows have each value. The one that is chosen stays on offer when its last row has moved on. */
export function countsOf(facet: Facet, rows: TableRow[], chosen: Filter | null): [string, number][] {
  const counts = new Map<string, number>();
  for (const value of rows.map(facet.of).filter(Boolean)) counts.set(value, (counts.get(value) ?? 0) + 1);
  if (chosen?.[0] === facet.name && !counts.has(chosen[1])) counts.set(chosen[1], 0);
  return [...counts];
}

const plain = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** Every word must be somewhere in the row, in any case and with or without its accents. */
export function rowsFound(table: Table, query: string, filter: Filter | null): TableRow[] {
  const words = plain(query).split(/\s+/).filter(Boolean);
  const facet = facetsOf(table).find(({ name }) => name === filter?.[0]);
  const rows = facet ? table.rows.filter((row) => facet.of(row) === filter?.[1]) : table.rows;
  if (words.length === 0) return rows;
  return rows.filter(({ cells }) => {
    const text = plain(Object.values(cells).map(textOf).join(" "));
    return words.every((word) => text.includes(word));
  });
}
