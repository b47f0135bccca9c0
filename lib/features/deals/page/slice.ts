/** What one list on a page shows beyond its first rows. */
export interface Asked {
  /** How many rows. */
  most?: number;
  /** What is typed in its search box. */
  find?: string;
  /** The places of the cards that it shows whole. */
  faces?: string[];
  /** The places of the cards that it gives a line each. */
  lines?: string[];
  /** A table's facet, and one of its values. */
  filter?: [string, string] | null;
  /** The row of a table that is open. */
  open?: string;
}

/** By the list's name. */
export type Asks = Record<string, Asked>;

/** The start of a list, or of what a search finds in it. */
export interface Slice<Row> {
  /** What the page calls the list when it asks for more. */
  name: string;
  rows: Row[];
  /** How many rows it has when none are asked for. */
  first: number;
  find: string;
  found: number;
  total: number;
}

export function matching<Row>(rows: readonly Row[], find: string, textOf: (row: Row) => string): readonly Row[] {
  const sought = find.trim().toLowerCase();
  return sought ? rows.filter((row) => textOf(row).toLowerCase().includes(sought)) : rows;
}

export function sliceOf<Row>(
  rows: readonly Row[],
  asks: Asks,
  { name, first, search }: { name: string; first: number; search(find: string): readonly Row[] },
): Slice<Row> {
  const { most = first, find = "" } = asks[name] ?? {};
  const found = search(find);
  return { name, rows: found.slice(0, most), first, find, found: found.length, total: rows.length };
}
