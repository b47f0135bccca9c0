import { lt } from "drizzle-orm";
import { feed } from "../../../db/schema/feed";
import type { Bench, Reader } from "../../platform/bench";

const PAGE = 200;
const KEPT_MS = 30 * 24 * 60 * 60 * 1000;

/** The first page of the agent's own rows and of everybody's, each from its own run of an index. */
const firstOfBoth = (where: string, order: string) => `
  (select * from feed where agent_id = $1 and ${where} order by ${order} limit ${PAGE})
  union all
  (select * from feed where agent_id is null and ${where} order by ${order} limit ${PAGE})
  order by ${order} limit ${PAGE}`;

const UNNUMBERED = firstOfBoth("position is null", "id");
const ANY_UNNUMBERED = { name: "feed_any_unnumbered", text: `select 1 from (${UNNUMBERED}) fresh limit 1` };
const NUMBER = `
  with numbered as (select id, nextval(pg_get_serial_sequence('feed', 'id')) as position from (${UNNUMBERED}) fresh)
  update feed set position = numbered.position from numbered where feed.id = numbered.id`;
const AFTER = { name: "feed_after", text: firstOfBoth("position > $2", "position") };

interface Row {
  position: string | number;
  type: string;
  target_id: string | null;
  deal_id: string | null;
  at: Date | string;
  data: object;
}

/**
 * Ids are handed out before the commit, so a cursor on them would pass over a slow transaction. Positions go only to
 * rows that have committed, by one reader at a time, so they become visible in order. Writers never take this lock.
 */
async function numberCommitted(bench: Bench, agentId: string): Promise<void> {
  if (!(await bench.query(ANY_UNNUMBERED, [agentId])).length) return;
  await bench.transact(async (tx) => {
    await tx.lock("feed", "select pg_advisory_xact_lock(hashtext('feed'))");
    await tx.query(NUMBER, [agentId]);
  });
}

export async function readEvents(bench: Bench, agentId: string, after: number) {
  await numberCommitted(bench, agentId);
  const rows = await bench.query<Row>(AFTER, [agentId, after]);
  const events = rows.map(({ position, type, target_id, deal_id, at, data }) => ({
    cursor: Number(position),
    type,
    target_id,
    deal_id,
    at: new Date(at).toISOString(),
    data,
  }));
  return { events, cursor: events.at(-1)?.cursor ?? after, has_more: events.length === PAGE };
}

export async function forgetOldEvents(reader: Reader): Promise<void> {
  await reader.db.delete(feed).where(lt(feed.at, new Date(reader.bench.now() - KEPT_MS)));
}
