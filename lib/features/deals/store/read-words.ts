import type { Words } from "../../../core/acts/block";
import type { Act } from "../../../core/walk/deal";
import type { Reader } from "../../../platform/bench";
import { JsonByName } from "./mapping";

// Behind a select, the list's length is hidden from the planner, which would otherwise plan each call afresh.
const WORDS = {
  name: "read_words",
  text: "select hash, words from act_words where deal_id = $1 and hash = any((select $2::text[])::text[])",
};

/** The words of these acts, by their hash. */
export async function readWords(reader: Reader, dealId: string, acts: readonly Act[]): Promise<Map<string, Words>> {
  if (acts.length === 0) return new Map();
  const rows = await reader.query<{ hash: string; words: unknown }>(WORDS, [
    dealId,
    [...new Set(acts.flatMap(({ wordsHash, letterHash }) => [wordsHash, letterHash ?? wordsHash]))],
  ]);
  return new Map(rows.map(({ hash, words }) => [hash, JsonByName.parse(words)]));
}
