import { and, eq, isNull, ne, or, type SQL, sql } from "drizzle-orm";
import { benchState } from "../../../db/schema/bench";
import { deals } from "../../../db/schema/deals";
import { hashOf } from "../../core/hash";
import type { Bench, Reader, Tx } from "../../platform/bench";
import { isOutage } from "../../platform/errors/is-outage";
import { lockPerson } from "../../platform/lock-person";
import type { Timers } from "../../platform/timers";
import { changeDeal } from "./change-deal";
import { IN_PLAY } from "./change-deals-of";

export const WAKE_JOB = "wake-deal";

const LONGEST_BACKOFF_SECONDS = 600;

/** Something outside these deals has changed, so the next sweep looks at them. */
export async function wakeDealsOf(tx: Tx, personId: string): Promise<void> {
  await lockPerson(tx, personId);
  await tx.db
    .update(deals)
    .set({ wakeAt: new Date(tx.bench.now()) })
    .where(and(eq(deals.personId, personId), IN_PLAY));
}

/** A deal that somebody is writing to right now is being looked at anyway, so it is not waited for. */
const unlocked = ({ db }: Reader, which: SQL) =>
  sql`${deals.id} in ${db.select({ id: deals.id }).from(deals).where(which).for("no key update", { skipLocked: true })}`;

export async function wakeAllDeals(tx: Tx): Promise<void> {
  await tx.db
    .update(deals)
    .set({ wakeAt: new Date(tx.bench.now()) })
    .where(unlocked(tx, IN_PLAY));
}

/** A restart with other caps, other admins or the off switch thrown changes what deals may do. */
export function wakeOnNewRules(bench: Bench): Promise<void> {
  const { caps, admins, repeatsOn } = bench.settings;
  const rulesHash = hashOf({ caps, admins, repeatsOn });
  return bench.transact(async (tx) => {
    const isOther = or(isNull(benchState.rulesHash), ne(benchState.rulesHash, rulesHash));
    const changed = await tx.db
      .update(benchState)
      .set({ rulesHash, rulesSince: new Date(bench.now()) })
      .where(isOther)
      .returning({ rulesHash: benchState.rulesHash });
    if (changed.length > 0) await wakeAllDeals(tx);
  });
}

/** The deal backs off and shows on the operator's page, so that it holds up no other. */
async function backOff(bench: Bench, dealId: string, err: unknown): Promise<void> {
  bench.log.error({ err, dealId }, "a deal failed to wake");
  const wait = sql`least(power(2, least(${deals.wakeFailures}, 10)), ${LONGEST_BACKOFF_SECONDS}) * interval '1 second'`;
  await bench.db
    .update(deals)
    .set({
      wakeAt: sql`${new Date(bench.now()).toISOString()}::timestamptz + ${wait}`,
      wakeFailures: sql`${deals.wakeFailures} + 1`,
      // A failed query's own message lists its parameters, which may be somebody's words. Its cause does not.
      wakeError: String((err instanceof Error && err.cause) || err).slice(0, 300),
    })
    .where(unlocked(bench, eq(deals.id, dealId)));
}

export const DEAL_TIMERS: Timers = {
  table: "deals",
  wake: (tx, dealId) => changeDeal(tx, { dealId }, (deal) => deal),
  failed: backOff,
};

/** Advances one deal, due or not. A held lock or a lost connection is no fault of the deal's, and is thrown. */
export async function wakeDeal(bench: Bench, dealId: string): Promise<void> {
  try {
    await bench.transact((tx) => DEAL_TIMERS.wake(tx, dealId));
  } catch (err) {
    if (isOutage(err)) throw err;
    await backOff(bench, dealId, err);
  }
}
