import { setImmediate as nextTurn } from "node:timers/promises";
import type { Bench } from "../../platform/bench";
import type { Outgoing } from "../../providers/provider";

type Attempt = Pick<Outgoing, "actId" | "attempt">;

const CLAIM = {
  name: "claim_attempts",
  text: `delete from pending_attempts p using unnest((select $1::uuid[]), (select $2::int[]))
           with ordinality asked(act_id, attempt, place)
         where p.act_id = asked.act_id and p.attempt = asked.attempt returning place::int`,
};

const gathering = new WeakMap<Bench, { asked: Attempt[]; won: Promise<{ place: number }[]> }>();

/** Those who ask in one turn of the event loop share a commit. */
function gather(bench: Bench) {
  const asked: Attempt[] = [];
  const won = nextTurn().then(() => {
    gathering.delete(bench);
    return bench.query<{ place: number }>(CLAIM, [
      asked.map(({ actId }) => actId),
      asked.map(({ attempt }) => attempt),
    ]);
  });
  gathering.set(bench, { asked, won });
  return { asked, won };
}

/**
 * Commits that an attempt is no longer pending. It is true for one caller at most: the process that will now hand it
 * to its provider, or the one that found it left behind, and so knows that nothing went.
 */
export async function claimAttempt(bench: Bench, attempt: Attempt): Promise<boolean> {
  const { asked, won } = gathering.get(bench) ?? gather(bench);
  const mine = asked.push(attempt);
  return (await won).some(({ place }) => place === mine);
}
