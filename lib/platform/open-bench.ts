import { setMaxListeners } from "node:events";
import { drizzle } from "drizzle-orm/node-postgres";
import { migrate } from "../../db/migrate";
import type { Bench } from "./bench";
import { Clock } from "./clock";
import { type Database, openDatabase } from "./database/database";
import type { Handlers } from "./events";
import { installJobs, type Jobs, openJobs } from "./jobs";
import { LockLines } from "./lock-lines";
import { openLog } from "./log";
import { openMetrics } from "./metrics";
import { queryOn } from "./query";
import type { Settings } from "./settings/settings";
import { openSignals, type Signals } from "./signals";
import { transact } from "./transact";

/** A bench as the process that opened it sees it. */
export interface OpenBench extends Bench {
  database: Database;
  jobs: Jobs;
  lines: LockLines;
  signals: Signals;
  /** Aborts `stopping`, which ends long polls. The database stays open for the work in flight. */
  beginStopping(): void;
  close(): Promise<void>;
}

async function assemble(settings: Settings, handlers: Handlers, database: Database): Promise<OpenBench> {
  const { pool, connections } = database;
  const log = openLog(settings.logLevel);
  const query = queryOn(pool);
  const clock = new Clock();
  await migrate(pool, installJobs);
  await clock.sync(query);
  const jobs = await openJobs(pool, log, { supervise: settings.role !== "web" });
  const signals = await openSignals(settings.databaseUrl, connections, log);
  const stopping = new AbortController();
  setMaxListeners(0, stopping.signal);
  const lines = new LockLines();
  const parts = { pool, connections, clock, jobs, lines, signals, handlers };

  const bench: OpenBench = {
    get bench() {
      return bench;
    },
    settings,
    log,
    metrics: openMetrics(pool, lines, signals),
    db: drizzle(pool),
    query,
    now: clock.now,
    syncClock: async () => (settings.testClock ? clock.sync(query) : undefined),
    transact: (work, options) => transact(bench, parts, work, options?.patienceMs),
    databaseAnswers: database.answers,
    listen: signals.listen,
    stopping: stopping.signal,
    database,
    jobs,
    lines,
    signals,
    beginStopping: () => stopping.abort(),
    async close() {
      stopping.abort();
      await jobs.close();
      await signals.close();
      await database.close();
    },
  };
  return bench;
}

/** Brings the database up to date, and closes it with the bench. It starts no worker and serves nothing. */
export async function openBench(settings: Settings, handlers: Handlers, opened?: Database): Promise<OpenBench> {
  const database = opened ?? (await openDatabase(settings));
  try {
    return await assemble(settings, handlers, database);
  } catch (error) {
    await database.close();
    throw error;
  }
}
