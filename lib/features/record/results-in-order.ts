import { and, gt, lte } from "drizzle-orm";
import { results } from "../../../db/schema/board";
import type { Bench } from "../../platform/bench";
import { Receipt } from "./receipt";

const BATCH = 1000;

const STATE = `select (select coalesce(max(position), 0) from results)::integer as last,
                      exists (select from results where position is null) as is_more`;

const NUMBER = `update results set position = fresh.position
                from (select deal_id, (select coalesce(max(position), 0) from results)
                                      + row_number() over (order by resolved_at, deal_id) as position
                      from results where position is null) fresh
                where results.deal_id = fresh.deal_id`;

/** Gives line numbers to the results committed so far, with no gaps, and answers how many lines there are. */
export async function countResults(bench: Bench): Promise<number> {
  const [seen] = await bench.query<{ last: number; is_more: boolean }>(STATE);
  if (!seen?.is_more) return seen?.last ?? 0;
  return bench.transact(async (tx) => {
    await tx.lock("results", "select pg_advisory_xact_lock(hashtext('number the results'))");
    await tx.query(NUMBER);
    const [numbered] = await tx.query<{ last: number }>(STATE);
    return numbered?.last ?? 0;
  });
}

/** Lines `after + 1` to `last`, a batch at a time. No connection is held between batches. */
export async function* resultsBetween(bench: Bench, after: number, last: number) {
  for (let from = after; from < last; from += BATCH) {
    const rows = await bench.db
      .select({ position: results.position, receipt: results.receipt })
      .from(results)
      .where(and(gt(results.position, from), lte(results.position, Math.min(from + BATCH, last))))
      .orderBy(results.position);
    yield rows.map(({ position, receipt }) => ({ position, receipt: Receipt.parse(receipt) }));
  }
}
