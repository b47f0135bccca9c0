import { and, eq } from "drizzle-orm";
import { stalledAttempts } from "../../../db/schema/sending";
import type { Bench } from "../../platform/bench";
import type { HandOver, Outgoing } from "../../providers/provider";

type Attempt = Pick<Outgoing, "actId" | "attempt">;

/** Most sends are over by then, and so cost no more writes. */
const STALLED_MS = 250;

/** True for one caller at most: the process that will now send it, or the one that found it left behind. */
export async function claimStalled(bench: Bench, { actId, attempt }: Attempt): Promise<boolean> {
  const named = and(eq(stalledAttempts.actId, actId), eq(stalledAttempts.attempt, attempt));
  return (await bench.db.delete(stalledAttempts).where(named).returning()).length > 0;
}

/** Notes an attempt that has to wait for its server, so that a crash during the wait leaves no doubt. */
export function awaitHandOver(bench: Bench, { actId, attempt }: Attempt): HandOver {
  let noted: Promise<unknown> | undefined;
  // A letter can be offered on a second connection, and its note can be claimed only once.
  let claimed: Promise<boolean> | undefined;
  const timer = setTimeout(() => {
    noted = bench.db.insert(stalledAttempts).values({ actId, attempt }).execute();
    noted.catch(() => {});
  }, STALLED_MS);

  return {
    async mayBegin() {
      clearTimeout(timer);
      claimed ??= noted?.then(() => claimStalled(bench, { actId, attempt })).catch(() => false);
      return claimed ?? true;
    },
    end: () => clearTimeout(timer),
  };
}
