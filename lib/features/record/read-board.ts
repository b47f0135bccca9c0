import { memoized } from "../../core/memoized";
import type { Bench } from "../../platform/bench";
import type { Board } from "./board";
import { countResults, resultsBetween } from "./results-in-order";
import { Tally } from "./tally";

const tallyOf = memoized((_: Bench) => new Tally());

/** Each process keeps the sums, so a request reads only the results that are new since the last one. */
export async function readBoard(bench: Bench): Promise<Board> {
  const tally = tallyOf(bench);
  const last = await countResults(bench);
  for await (const rows of resultsBetween(bench, tally.rows, last)) {
    // Another request may be adding the same rows.
    for (const { position, receipt } of rows) if (position === tally.rows + 1) tally.add(receipt);
  }
  return tally.board();
}
