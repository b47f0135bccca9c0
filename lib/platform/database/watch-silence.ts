import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import type { Connections } from "./connections";

const TICK_MS = 250;
/** Counted in ticks and not in time, so that a stall of this process is never taken for the database's. */
const PATIENCE_TICKS = 12;

/**
 * A paused Postgres, or a network that drops packets, closes nothing and answers nothing. So does a slow query. To tell
 * them apart, it asks on a new connection, and only while connections are in use and none hears anything.
 */
export function watchSilence(connectionString: string, pool: pg.Pool, connections: Connections) {
  let isStopped = false;
  let asking: Promise<boolean> | null = null;

  /** A refusal, such as of too many connections, is an answer too. */
  function knock() {
    const client = new pg.Client({ connectionString, application_name: "the-bench watch" }).on("error", () => {});
    const answered = client
      .connect()
      .then(() => client.query("select"))
      .then(
        () => client.end().then(() => true),
        (error) => error instanceof pg.DatabaseError,
      );
    return { answered, drop: () => client.connection.stream.destroy() };
  }

  async function isAlive(): Promise<boolean> {
    const before = connections.bytesHeard;
    let last = knock();
    try {
      for (let ticks = 0; ticks < PATIENCE_TICKS && !isStopped; ticks++) {
        const tick = sleep(TICK_MS, null);
        const answer = await Promise.race([last.answered, tick]);
        if (answer || connections.bytesHeard > before) return true;
        await tick;
        if (answer === false) last = knock();
      }
      return false;
    } finally {
      last.drop();
    }
  }

  function ask(): Promise<boolean> {
    asking ??= isAlive().then((answers) => {
      asking = null;
      if (answers && connections.isAway) connections.resume();
      if (!answers && !isStopped) connections.giveUp(pool.options.max - 1);
      return answers;
    });
    return asking;
  }

  async function watch(): Promise<void> {
    for (let heard: number | null = null; !isStopped; await sleep(TICK_MS, null, { ref: false })) {
      const heardNow: number | null = pool.totalCount > pool.idleCount ? connections.bytesHeard : null;
      const isSilent: boolean = heardNow !== null && heardNow === heard;
      heard = isSilent ? null : heardNow;
      if (isSilent || connections.isAway) await ask();
    }
  }

  void watch();
  return {
    /** Whether the database answers, without waiting for the pool. */
    ask,
    stop() {
      isStopped = true;
    },
  };
}
