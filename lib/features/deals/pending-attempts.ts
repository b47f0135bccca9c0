import { and, eq, notExists, sql } from "drizzle-orm";
import { z } from "zod";
import { acts } from "../../../db/schema/deals";
import { pendingAttempts } from "../../../db/schema/sending";
import { failed, type Result } from "../../core/walk/result";
import type { Bench } from "../../platform/bench";
import type { Outgoing } from "../../providers/provider";

export type Attempt = Pick<Outgoing, "actId" | "attempt">;

/** An attempt whose result its deal may not have yet. */
export type Finished = Attempt & { result: Result };

// Each row is looked up by itself. Given a join, the planner scans both tables while they are new and small, and keeps that plan.
const CLAIM = {
  name: "claim_attempts",
  text: `with noted as (
           insert into pending_attempts (act_id, attempt, result)
           select * from json_to_recordset($2) n(act_id uuid, attempt int, result text)
           where (select state from acts where id = n.act_id) = 'sending' on conflict do nothing)
         delete from pending_attempts where result is null and ctid = any(array(
           select (select ctid from pending_attempts p where p.act_id = a.act_id and p.attempt = a.attempt)
           from json_to_recordset($1) a(act_id uuid, attempt int)))
         returning act_id, attempt`,
};

/**
 * Commits that these attempts are being handed over, and says of each whether it was still pending. The same commit
 * keeps the results of earlier ones, which is far quicker than a change to their deals.
 */
export async function claimAttempts(bench: Bench, asked: Attempt[], finished: Finished[]): Promise<boolean[]> {
  const rowOf = ({ actId, attempt }: Attempt) => ({ act_id: actId, attempt });
  const won = await bench.query<ReturnType<typeof rowOf>>(CLAIM, [
    JSON.stringify(asked.map(rowOf)),
    JSON.stringify(finished.map((one) => ({ ...rowOf(one), result: JSON.stringify(one.result) }))),
  ]);
  return asked.map(({ actId, attempt }) => won.some((row) => row.act_id === actId && row.attempt === attempt));
}

const Noted = z.custom<Result>((value) => z.object({ outcome: z.string() }).safeParse(value).success);

const NEVER_LEFT = JSON.stringify(failed("transient", "the bench stopped before it could go"));

/**
 * Takes over an attempt that its process left behind, and gives what is known of it. Null if it is in doubt.
 * The row keeps the answer, in case this process is lost too.
 */
export async function takeOverAttempt(bench: Bench, { actId, attempt }: Attempt): Promise<Result | null> {
  const named = and(eq(pendingAttempts.actId, actId), eq(pendingAttempts.attempt, attempt));
  const result = sql`coalesce(${pendingAttempts.result}, ${NEVER_LEFT})`;
  const [row] = await bench.db.update(pendingAttempts).set({ result }).where(named).returning();
  return row?.result ? Noted.parse(JSON.parse(row.result)) : null;
}

export async function forgetEndedAttempts(bench: Bench): Promise<void> {
  const { actId, attempt } = pendingAttempts;
  const isUnderWay = and(eq(acts.id, actId), eq(acts.attempts, attempt), eq(acts.state, "sending"));
  await bench.db.delete(pendingAttempts).where(notExists(bench.db.select().from(acts).where(isUnderWay)));
}
