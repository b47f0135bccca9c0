import { DEAL_TIMERS } from "../features/deals/wake-deals";
import { WANT_TIMERS } from "../features/market/want-timers";
import type { Bench, Tx } from "../platform/bench";
import { isOutage } from "../platform/errors/is-outage";
import { lockPerson } from "../platform/lock-person";
import { claimDue, type Due, peopleWithDue, type Timers } from "../platform/timers";

const CONCURRENCY = 4;
/** A lock that is held longer is taken for a frozen process's. */
const PATIENCE_MS = 2000;

/** One pass over what was due as it began. */
class Sweep {
  private readonly due: Due;
  private readonly woken = new Set<string>();

  constructor(
    private readonly bench: Bench,
    private readonly timers: Timers,
  ) {
    this.due = { table: timers.table, by: new Date(bench.now()), passed: [] };
  }

  /** Says whether there may be more. With `personId`, it waits for their lock and takes only theirs. */
  private async wakeNext(personId?: string): Promise<boolean> {
    const { bench, timers, due, woken } = this;
    if (bench.stopping.aborted) return false;
    let id = null as string | null;
    let hasMore = false;
    const wake = async (tx: Tx) => {
      if (personId) await lockPerson(tx, personId);
      ({ id, hasMore } = await claimDue(tx, due, personId));
      // One that stays due is left for the next sweep, or this one would never end.
      if (id && woken.has(id)) due.passed.push(id);
      else if (id) await timers.wake(tx, id);
    };
    try {
      await bench.transact(wake, { patienceMs: personId ? PATIENCE_MS : undefined });
    } catch (error) {
      if (!id) throw error;
      // A lock that it waited for in vain is no fault of its own, and no reason to leave the others asleep.
      if (isOutage(error)) due.passed.push(id);
      else await timers.failed(bench, id, error);
    }
    if (id) woken.add(id);
    return hasMore;
  }

  private async wakeEach(personId?: string): Promise<void> {
    while (await this.wakeNext(personId));
  }

  async wakeFree(): Promise<void> {
    if (await this.wakeNext()) await allOf(Array.from({ length: CONCURRENCY }, () => this.wakeEach()));
  }

  async wakeLocked(): Promise<void> {
    for (const personId of await peopleWithDue(this.bench, this.due)) {
      await this.wakeEach(personId).catch((error) => {
        if (!isOutage(error)) throw error;
      });
    }
  }
}

/** Even when one fails, the others have ended by the time that it throws. */
const allOf = (works: Promise<void>[]) => Promise.allSettled(works).then(() => Promise.all(works));

/** Advances the deals or wants whose `wake_at` has come, but for those that are locked. It is the bench's only timer for the walk. */
export const wakeDue = (bench: Bench, timers: Timers): Promise<void> => new Sweep(bench, timers).wakeFree();

/** For the test clock: it also waits for those that are locked, which another sweep may be waking. */
export async function wakeAllDue(bench: Bench): Promise<void> {
  const sweeps = [DEAL_TIMERS, WANT_TIMERS].map((timers) => new Sweep(bench, timers));
  await allOf(sweeps.map((sweep) => sweep.wakeFree().then(() => sweep.wakeLocked())));
}
