import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { setImmediate as nextTurn } from "node:timers/promises";
import { CsvError, parse } from "csv-parse";
import { type Refusal, refuse } from "../../refusal";

export interface Row {
  /** As a spreadsheet numbers it. */
  number: number;
  cells: string[];
}

const SLICE_BYTES = 4 * 1024;
const MOST_CELLS = 2000;

/** Reads rows that are not blank, until `visit` returns false, and pauses between slices of the file. */
export async function readRows(
  bytes: Buffer,
  delimiter: string,
  visit: (row: Row) => boolean,
): Promise<Refusal | null> {
  let lastRow = 0;
  let wantsMore = true;

  async function* slices() {
    for (let at = 0; at < bytes.length && wantsMore; at += SLICE_BYTES) {
      yield bytes.subarray(at, at + SLICE_BYTES);
      await nextTurn();
    }
  }
  const parser = parse({
    delimiter,
    record_delimiter: ["\r\n", "\n", "\r"],
    relax_column_count: true,
    relax_quotes: true,
    skip_empty_lines: true,
    // So that `a, "b, c"` is two cells.
    ltrim: delimiter !== "\t",
    on_record(cells: string[], { records, empty_lines }) {
      lastRow = records + empty_lines;
      const row = { number: lastRow, cells: cells.slice(0, MOST_CELLS).map((cell) => cell.trim()) };
      if (wantsMore && row.cells.some(Boolean)) wantsMore = visit(row);
      return null;
    },
  });

  try {
    await pipeline(Readable.from(slices()), parser.resume());
    return null;
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const say = `A quotation mark in row ${lastRow + 1} is never closed. Close it or take it out, and import the file again.`;
    return wantsMore ? refuse("invalid_body", say) : null;
  }
}
