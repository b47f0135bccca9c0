import { type Asks, type Slice, sliceOf } from "../page/slice";
import { countsOf, type Filter, facetsOf, rowsFound } from "./filters";
import type { Table, TableRow } from "./table-view";

const FIRST_ROWS = 50;

/** The table, with only the rows that its page shows. */
export interface TablePage extends Omit<Table, "rows"> {
  rows: Slice<TableRow>;
  /** What `rows` was narrowed by. */
  filter: Filter | null;
  facets: { name: string; label: string; counts: [string, number][] }[];
  /** The row that is open, which stays so when a correction takes it out of `rows`. */
  open: TableRow | null;
}

export function tablePage(table: Table, asks: Asks): TablePage {
  const { filter = null, open } = asks.rows ?? {};
  return {
    ...table,
    rows: sliceOf(table.rows, asks, {
      name: "rows",
      first: FIRST_ROWS,
      search: (find) => rowsFound(table, find, filter),
    }),
    filter,
    facets: facetsOf(table).map((facet) => ({
      name: facet.name,
      label: facet.label,
      counts: countsOf(facet, table.rows, filter),
    })),
    open: table.rows.find(({ item }) => item === open) ?? null,
  };
}
