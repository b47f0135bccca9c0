import { and, eq, notExists } from "drizzle-orm";
import { z } from "zod";
import { acts } from "../../../db/schema/deals";
import { pendingAttempts } from "../../../db/schema/sending";
import { failed, type Result } from "../../core/walk/result";
import type { Bench } from "../../platform/bench";
import type { Outgoing } from "../../providers/provider";

export type Attempt = Pick<Outgoing, "actId" | "attempt">;

/** An attempt whose result its deal may not have yet. */
export type Finished = Attempt & { result: Result };

const CLAIM = {
  name: "claim_attempts",
  text: `with noted as (
           insert into pending_attempts (act_id, attempt, result)
           select id, n.attempt, n.result from json_to_recordset($3) n(act_id uuid, attempt int, result text)
           join acts on id = n.act_id and state = 'sending' on conflict do nothing)
         delete from pending_attempts p
         using unnest((select $1::uuid[]), (select $2::int[])) with ordinality asked(act_id, attempt, place)
         where p.act_id = asked.act_id and p.attempt = asked.attempt and p.result is null returning place::int`,
};

/**
 * Commits that these attempts are being handed over, and says of each whether it was still pending. The same commit
 * keeps the results of earlier ones, which is far quicker than a change to their deals.
 */
export async function claimAttempts(bench: Bench, asked: Attempt[], finished: Finished[]): Promise<boolean[]> {
  const notes = finished.map(({ actId, attempt, result }) => ({
    act_id: actId,
    attempt,
    result: JSON.stringify(result),
  }));
  const won = await bench.query<{ place: number }>(CLAIM, [
    asked.map(({ actId }) => actId),
    asked.map(({ attempt }) => attempt),
    JSON.stringify(notes),
  ]);
  return asked.map((_, index) => won.some(({ place }) => place === index + 1));
}

const Noted = z.custom<Result>((value) => z.object({ outcome: z.string() }).safeParse(value).success);

/** Takes over an attempt that its process left behind, and gives what is known of it. Null if it is in doubt. */
export async function takeOverAttempt(bench: Bench, { actId, attempt }: Attempt): Promise<Result | null> {
  const named = and(eq(pendingAttempts.actId, actId), eq(pendingAttempts.attempt, attempt));
  const [row] = await bench.db.delete(pendingAttempts).where(named).returning();
  if (!row) return null;
  return row.result ? Noted.parse(JSON.parse(row.result)) : failed("transient", "the bench stopped before it could go");
}

export async function forgetEndedAttempts(bench: Bench): Promise<void> {
  const { actId, attempt } = pendingAttempts;
  const isUnderWay = and(eq(acts.id, actId), eq(acts.attempts, attempt), eq(acts.state, "sending"));
  await bench.db.delete(pendingAttempts).where(notExists(bench.db.select().from(acts).where(isUnderWay)));
}
