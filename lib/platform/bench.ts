import type { NodePgDatabase } from "drizzle-orm/node-postgres";
import type { QueryResultRow } from "pg";
import type { Logger } from "pino";
import type { Registry } from "prom-client";
import type { Events } from "./events";
import type { Settings } from "./settings/settings";

/** A `name` makes it a prepared statement. */
export type Statement = string | { name: string; text: string };

/** A way into the database: the pool for reads, or one transaction. */
export interface Reader {
  bench: Bench;
  db: NodePgDatabase;
  query<Row extends QueryResultRow>(sql: Statement, values?: unknown[]): Promise<Row[]>;
}

/** A verb gets only this. The embedded pool has one connection, so using `bench.db` inside it would wait for ever. */
export interface Tx extends Reader {
  /**
   * A query that may wait for the lock which `key` names. If another transaction of this process is waiting for it
   * already, this one is rolled back, waits with no connection, and is run again from its start.
   */
  lock<Row extends QueryResultRow>(key: string, sql: Statement, values?: unknown[]): Promise<Row[]>;
  /** The keys of the locks that it has. */
  held: Set<string>;
  /** Queries that are under way need not be waited for: the commit follows them down the wire, and fails if they do. */
  beforeCommit(queries: Promise<unknown>): void;
  /** Sends a query in the commit's own packet, so what it locks is never held while this process thinks. */
  withCommit(query: () => Promise<unknown>): void;
  /** Runs after the commit, and not at all after a rollback. */
  afterCommit(effect: () => void): void;
  /** Stores a job in this transaction. A job only says "look at this", so running it twice must be harmless. */
  enqueue(job: string, data: object, options?: { afterSeconds?: number; onceFor?: string }): Promise<void>;
  /** Tells the features above of a change, inside this transaction. */
  emit<Name extends keyof Events>(name: Name, event: Events[Name]): Promise<void>;
  /** Wakes the readers of these topics after the commit. */
  signal(...topics: Topic[]): void;
}

/** `market` is every agent that watches for new wants, and `due` every worker's sweep. */
export type Topic = `person:${string}` | `agent:${string}` | "market" | "mailbox" | "due";

/** All that one running bench shares. Next's bundle and the worker's use the same one. */
export interface Bench extends Reader {
  settings: Settings;
  log: Logger;
  /** What this process counts, for `/api/ops/metrics`. */
  metrics: Registry;
  /** Business time, in epoch milliseconds: real time plus the stored offset. */
  now(): number;
  /** Reads the offset again when the test clock is on. Doors and transactions call it first. */
  syncClock(): Promise<void>;
  /**
   * Commits, unless `work` throws or returns a refusal. It may be run more than once: see `Tx.lock` and `LostRace`.
   * `patienceMs` shortens the wait for a lock, for work that has other people's behind it.
   */
  transact<T>(work: (tx: Tx) => Promise<T>, options?: { patienceMs?: number }): Promise<T>;
  /** Says so within 5 seconds, however busy the pool is. */
  databaseAnswers(): Promise<boolean>;
  /** Calls `wake` on each signal, from any process, until the returned function is called. Holds no connection. */
  listen(topics: Topic[], wake: () => void): () => void;
  /** Aborted when the process starts to stop. */
  stopping: AbortSignal;
}
