import { and, eq, sql } from "drizzle-orm";
import { acts, dealSteps } from "../../../db/schema/deals";
import { mailboxReads } from "../../../db/schema/sending";
import type { Bench } from "../../platform/bench";
import { WAKE_JOB } from "../deals/wake-deals";

/** Records that all replies up to `instant` have been heard, and lets the follow-ups go that waited to be sure of silence. */
export async function markRead(bench: Bench, account: string, instant: Date | null, ownerId?: string): Promise<void> {
  const row = eq(mailboxReads.account, account);
  if (instant === null) await bench.db.delete(mailboxReads).where(row);
  else {
    await bench.db
      .insert(mailboxReads)
      .values({ account, readUpTo: instant })
      .onConflictDoUpdate({ target: mailboxReads.account, set: { readUpTo: instant } });
  }

  const waiting = await bench.db
    .selectDistinct({ dealId: acts.dealId })
    .from(acts)
    .innerJoin(dealSteps, eq(dealSteps.id, acts.stepId))
    .where(
      and(
        sql`${acts.state} = 'approved' and ${dealSteps.onlyIf}->>'outcome' = 'no_reply'`,
        sql`${acts.delayCause} is distinct from 'cap'`,
        ownerId ? eq(acts.personId, ownerId) : undefined,
      ),
    );
  // By a job each, so that a mailbox which many share waits for no one person's lock.
  for (const { dealId } of waiting) await bench.transact((tx) => tx.enqueue(WAKE_JOB, { dealId }));
}

/** How far a mailbox has been read, or null if it is not polled. */
export async function readUpTo(bench: Bench, account: string): Promise<Date | null> {
  const [read] = await bench.db.select().from(mailboxReads).where(eq(mailboxReads.account, account));
  return read?.readUpTo ?? null;
}
