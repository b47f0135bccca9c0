import { randomUUID } from "node:crypto";
import { deals } from "../../../../db/schema/deals";
import { recorded } from "../../../core/walk/advance";
import { type ChainEnd, chained } from "../../../core/walk/chain";
import type { Deal, Written } from "../../../core/walk/deal";
import { attemptsUnderWay, sendsDue } from "../../../core/walk/due";
import { mightStillGo } from "../../../core/walk/item";
import { hasMove } from "../../../core/walk/moves";
import { isInPlay } from "../../../core/walk/step";
import { turnOf, waitsOnPerson } from "../../../core/walk/turn";
import { updatesIn } from "../../../core/walk/updates";
import type { Tx } from "../../../platform/bench";
import { changedRows, isSameBut, rowOf, storable } from "./changed-rows";
import { type Field, object } from "./fields";
import type { Found } from "./find-deal";
import { CLOCK, DEAL } from "./mapping";
import { remember, snapshots } from "./snapshots";
import { namesOf, TABLES } from "./tables";

/** What a deal's row holds beside the snapshot. */
const BESIDE = object<ReturnType<typeof besideOf>>({
  revision: deals.revision,
  lastSeq: deals.lastSeq,
  lastHash: deals.lastHash,
  why: deals.why,
  agentHasMove: deals.agentHasMove,
  waitsOnPerson: deals.waitsOnPerson,
  inPlay: deals.inPlay,
  wakeAt: deals.wakeAt,
});

const LONGEST_TRAIL = 48;

const saving = (name: string, field: Pick<Field<unknown>, "columns">) => ({
  name,
  text: `with event as (
           select * from json_to_recordset($3::json) as e(seq int, type text, at text, data jsonb, prev_hash text, event_hash text)
         ), recorded as (
           insert into events (deal_id, seq, type, at, data, prev_hash, event_hash)
           select $1::uuid, seq, type, at, data, prev_hash, event_hash from event
         ), told as (
           insert into feed (agent_id, type, target_id, deal_id, at, data)
           select $4::uuid, type, $5::uuid, $1, at::timestamptz, data - 'content_hash' from event where type = any($6::text[])
         )
         update deals set (${namesOf([...field.columns, ...BESIDE.columns])}) =
           (select ${namesOf([...field.columns, ...BESIDE.columns])} from json_populate_record(null::deals, $2::json)),
           trail = ($7::uuid[] || case when $8 and trail[1] = revision then trail end)[:${LONGEST_TRAIL}],
           wake_failures = 0, wake_error = null
         where id = $1`,
});
const [SAVE_DEAL, SAVE_CLOCK] = [saving("save_deal", DEAL), saving("save_clock", CLOCK)];

const SAVE_WORDS = {
  name: "save_words",
  text: `insert into act_words (deal_id, hash, words)
         select $1::uuid, * from json_to_recordset($2::json) as w(hash text, words json) on conflict do nothing`,
};

/** How a send is timed and tried is the bench's business, and the market has told the agent of the rest. */
const UNTOLD = new Set([
  "act_attempted",
  "act_deferred",
  "want_posted",
  "proposal_filed",
  "proposal_picked",
  "plan_filed",
]);

const isStillInPlay = (deal: Deal): boolean =>
  !deal.ending ||
  deal.steps.some(isInPlay) ||
  updatesIn(deal).some(({ act }) => mightStillGo(act)) ||
  attemptsUnderWay(deal).length + sendsDue(deal, deal.clock.at).length > 0;

const besideOf = (deal: Deal, end: Pick<ChainEnd, "lastSeq" | "lastHash">, wakeAt: number | null) => ({
  ...end,
  revision: String(randomUUID()),
  why: turnOf(deal, deal.clock.at).why,
  agentHasMove: hasMove(deal) || (!deal.ending && deal.steps.some((step) => step.unread > 0)),
  waitsOnPerson: waitsOnPerson(deal),
  inPlay: isStillInPlay(deal),
  wakeAt,
});

/** Writes what changed, with the record's events, in one round trip. `before` is null for a deal that has only its first row. */
export function saveDeal(
  tx: Tx,
  { head, before }: { head: Found["head"]; before: Deal | null },
  deal: Deal,
  { written, wakeAt }: { written: readonly Written[]; wakeAt: number | null },
): Promise<unknown> {
  const events = chained(deal.id, head, deal.edges);
  const end = { lastSeq: head.lastSeq + events.length, lastHash: events.at(-1)?.event_hash ?? head.lastHash };
  const beside = besideOf(deal, end, wakeAt);
  const row = rowOf(BESIDE, beside, {});
  // Most changes move nothing in the deal's own row but its clock, and need not send the rest.
  const [statement, values] = isSameBut(["clock", "steps", "replies", "edges"], before, deal)
    ? [SAVE_CLOCK, rowOf(CLOCK, deal.clock, row)]
    : [SAVE_DEAL, rowOf(DEAL, deal, row)];
  const changes = changedRows(before, deal).filter(({ written, removed }) => written.length + removed.length > 0);
  const extendsTrail = statement === SAVE_CLOCK && changes.every(({ table }) => table === TABLES.acts);
  const changedActs = (extendsTrail && changes[0]?.written.slice(0, LONGEST_TRAIL).map(({ id }) => id)) || [];

  const saved = Promise.all([
    tx.query(statement, [
      deal.id,
      storable(values),
      JSON.stringify(events),
      deal.agentId,
      deal.wantId,
      [...new Set(events.map(({ type }) => type))].filter((type) => !UNTOLD.has(type)),
      [beside.revision, ...changedActs],
      extendsTrail,
    ]),
    ...changes.flatMap(({ table, removed, written: rows }) => [
      removed.length > 0 && tx.query(table.remove, [storable(removed)]),
      rows.length > 0 && tx.query(table.save, [storable(rows)]),
    ]),
    written.length > 0 && tx.query(SAVE_WORDS, [deal.id, storable(written)]),
  ]);

  // Whoever waits for the lock will ask for this revision the moment that it is committed.
  remember({ revision: beside.revision, deal: recorded(deal), omitsActs: head.omitsActs });
  tx.afterCommit(() => snapshots.delete(head.revision));
  return saved;
}
