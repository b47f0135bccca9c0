import type { AddressKind } from "../../../core/acts/block";
import { LIMITS } from "../../../core/limits";
import { isRefusal, type Refusal, refuse } from "../../../core/refusal";
import { type ListRow, rowKey } from "../../../core/walk/rows";
import { inSlices, inTurns } from "../../../platform/in-slices";
import type { FileView } from "../../files/list-files";
import { openFile } from "../../sheets/open-file";
import { readTable } from "../../sheets/read-table";
import { columnUses, isField } from "./column-uses";
import { readRow } from "./read-row";
import { looksLikeFile, uploadsOf } from "./row-files";

/** `at` is where the person will find it, such as "row 12". */
interface Remark {
  at: string;
  reason: string;
}

export interface RowsPreview {
  columns: { heading: string; used_as: string | null; field: string | null; samples: string[]; names_files: boolean }[];
  rows: ListRow[];
  not_read: Remark[];
  /** What to know of rows that were read. `row` is a place in `rows`. */
  notes: (Remark & { row: number })[];
  /** The plan's fields that no column is used as. */
  missing_fields: string[];
  sheet: string | null;
  sheets: string[];
}

export interface RowsWanted {
  fields: readonly string[];
  needs: readonly AddressKind[];
  /** Those that the person has uploaded to the deal, oldest first. */
  files: FileView[];
  country: string | null;
  sheet?: string;
  /** What each column is used as, in order. An empty one is not used. */
  uses?: string[];
}

const SAMPLES = 3;
const limits = {
  rows: LIMITS.itemsInStep,
  tooMany: refuse(
    "too_large",
    `The list has more than ${LIMITS.itemsInStep.toLocaleString("en")} rows. Split it between two jobs.`,
  ),
  unpackedBytes: 3 * LIMITS.rowsBytes,
  columns: LIMITS.rowColumns,
  cell: LIMITS.cell,
};
const TOO_WIDE = refuse(
  "too_large",
  `The list has more than ${limits.columns} columns. Delete those that you do not need.`,
);

/** The rows that a file or pasted cells would give a step. */
export async function previewTable(bytes: Buffer, wanted: RowsWanted): Promise<RowsPreview | Refusal> {
  const { needs, country, sheet } = wanted;
  const fields = wanted.fields.filter(isField);
  const file = await openFile(bytes);
  if (isRefusal(file)) return file;
  const table = await readTable(file, { limits, country, sheet, fields, needsNoAddress: needs.length === 0 });
  if (isRefusal(table)) return table;
  if (table.rows.length === 0) return refuse("invalid_body", "There are no rows under the headings.");
  const uploads = uploadsOf(wanted.files);
  const columns = await inSlices(columnUses(table, fields, uploads, wanted.uses));
  if (isRefusal(columns)) return columns;
  if (columns.length > limits.columns) return TOO_WIDE;

  const preview: RowsPreview = {
    columns: columns.map(({ heading, usedAs, field, filled }) => ({
      heading,
      used_as: usedAs,
      field,
      samples: filled.slice(0, SAMPLES),
      names_files: usedAs === "files" || (isField(usedAs) && filled.some((cell) => looksLikeFile(cell, uploads))),
    })),
    rows: [],
    not_read: [],
    notes: [],
    missing_fields: fields.filter((field) => !columns.some(({ usedAs }) => usedAs === field)),
    sheet: table.sheet,
    sheets: table.sheets,
  };
  /** Where each row's key, and each address, came first. */
  const seen = new Map<string, string>();
  await inTurns(table.rows, (raw) => {
    const at = `row ${raw.number}`;
    const read = readRow(raw, { table, columns, needs, uploads, country });
    if (typeof read === "string") return void preview.not_read.push({ at, reason: read });
    const key = rowKey(read.row);
    if (seen.has(key))
      return void preview.not_read.push({ at, reason: `It has the same address and values as ${seen.get(key)}.` });
    seen.set(key, at);
    for (const address of needs.flatMap((need) => read.row[need] ?? [])) {
      if (seen.has(address))
        read.notes.push(`It shares ${address} with ${seen.get(address)}. Each gets its own message.`);
      else seen.set(address, at);
    }
    const row = preview.rows.push(read.row) - 1;
    preview.notes.push(...read.notes.map((reason) => ({ row, at, reason })));
  });
  return preview;
}
