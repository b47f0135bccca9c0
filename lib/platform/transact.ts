import { drizzle, type NodePgDatabase } from "drizzle-orm/node-postgres";
import type pg from "pg";
import { isRefusal } from "../core/refusal";
import type { Bench, Statement, Tx } from "./bench";
import type { Clock } from "./clock";
import type { Connections } from "./database/connections";
import { LostRace } from "./errors/lost-race";
import type { Handlers } from "./events";
import { JOBS_TOPIC, type Jobs } from "./jobs";
import type { LockLines } from "./lock-lines";
import { queryOn } from "./query";
import type { Signals } from "./signals";

interface Parts {
  pool: pg.Pool;
  connections: Connections;
  clock: Clock;
  jobs: Jobs;
  lines: LockLines;
  signals: Signals;
  handlers: Handlers;
}

/** One transaction's hold on a connection. Once it has ended, a late query must not land in somebody else's. */
function holdOn(client: pg.PoolClient) {
  let isOpen = true;
  let begun: Promise<unknown> | undefined;
  const { stream } = client.connection;

  // The connection is pipelined. Corked, the queries of one turn of the event loop leave in one packet.
  function send(config: pg.QueryConfig | string, values?: unknown[]) {
    if (!stream.writableCorked) {
      stream.cork();
      process.nextTick(() => stream.uncork());
    }
    return client.query(config, values);
  }

  // It begins with its first query, so one that steps aside at once has cost nothing.
  function query(config: pg.QueryConfig, values?: unknown[]) {
    if (!isOpen) return Promise.reject(new Error("This transaction has ended."));
    begun ??= send("begin").catch(() => stream.destroy());
    return send(config, values);
  }
  return {
    connection: { query } as pg.PoolClient,
    end(how: "commit" | "rollback") {
      isOpen = false;
      return begun ? send(how) : Promise.resolve({ command: how.toUpperCase() });
    },
  };
}

/** Where a transaction stands in the lines for locks. */
interface Turn {
  patienceMs?: number;
  /** The line whose front it has. */
  front: string | null;
  /** The line that it must join before it runs again. */
  next: string | null;
}

const STEP_ASIDE = new Error("Another transaction is waiting for this lock already.");

async function runOnce<T>(
  bench: Bench,
  parts: Parts,
  work: (tx: Tx) => Promise<T>,
  turn: Turn,
  stopWaiting: (error: Error) => void,
): Promise<T> {
  const client = await parts.pool.connect();
  const hold = holdOn(client);
  const effects: (() => void)[] = [];
  const underWay: Promise<unknown>[] = [];
  const last: (() => Promise<unknown>)[] = [];
  const topics = new Set<string>();
  let db: NodePgDatabase | undefined;

  const tx: Tx = {
    bench,
    query: queryOn(hold.connection),
    get db() {
      db ??= drizzle(hold.connection);
      return db;
    },
    held: new Set(),
    async lock<Row extends pg.QueryResultRow>(key: string, sql: Statement, values?: unknown[]) {
      if (tx.held.has(key)) return tx.query<Row>(sql, values);
      if (turn.front === key) turn.front = null;
      else if (!parts.lines.take(key)) {
        turn.next = key;
        throw STEP_ASIDE;
      }
      tx.held.add(key);
      try {
        const rows = await tx.query<Row>(sql, values);
        parts.lines.leave(key);
        return rows;
      } catch (error) {
        parts.lines.leave(key, turn.patienceMs ? undefined : error);
        throw error;
      }
    },
    beforeCommit(queries) {
      queries.catch(() => {});
      underWay.push(queries);
    },
    withCommit: (query) => void last.push(query),
    afterCommit: (effect) => void effects.push(effect),
    emit: (name, event) => parts.handlers[name](tx, event),
    signal(...signalled) {
      for (const topic of signalled) topics.add(topic);
    },
    enqueue(job, data, options) {
      if (!options?.afterSeconds) topics.add(JOBS_TOPIC);
      return parts.jobs.enqueue(tx, job, data, options);
    },
  };

  let result: T;
  let isBroken = false;
  try {
    if (turn.patienceMs) tx.beforeCommit(tx.query(`set local lock_timeout = ${turn.patienceMs}`));
    if (bench.settings.testClock) await parts.clock.sync(tx.query);
    result = await work(tx);
    if (turn.next) throw STEP_ASIDE;

    if (isRefusal(result)) {
      await hold.end("rollback");
      return result;
    }
    parts.connections.committing.set(client, stopWaiting);
    for (const query of last) tx.beforeCommit(query());
    // Postgres answers COMMIT with ROLLBACK, and no error, when a statement failed and its error was swallowed.
    const [{ command }] = await Promise.all([hold.end("commit"), ...underWay]);
    if (command !== "COMMIT") throw new Error("A statement failed, so the transaction was rolled back.");
  } catch (error) {
    await hold.end("rollback").catch(() => {
      isBroken = true;
    });
    throw error;
  } finally {
    parts.connections.committing.delete(client);
    client.release(isBroken);
  }

  for (const effect of effects) {
    try {
      effect();
    } catch (err) {
      bench.log.error({ err }, "an effect failed after its commit");
    }
  }
  if (topics.size) parts.signals.send(topics);
  return result;
}

const MOST_RACES = 5;

export async function transact<T>(
  bench: Bench,
  parts: Parts,
  work: (tx: Tx) => Promise<T>,
  patienceMs?: number,
): Promise<T> {
  for (let front: string | null = null, races = 0; ; ) {
    const turn: Turn = { patienceMs, front, next: null };
    try {
      // An outage can end the caller's wait for a commit. If that lands after all, its effects still follow.
      return await new Promise<T>((resolve, reject) => runOnce(bench, parts, work, turn, reject).then(resolve, reject));
    } catch (error) {
      if (!turn.next && !(error instanceof LostRace && races++ < MOST_RACES)) throw error;
    } finally {
      if (turn.front) parts.lines.leave(turn.front);
    }
    if (turn.next) await parts.lines.join(turn.next, patienceMs);
    front = turn.next;
  }
}
