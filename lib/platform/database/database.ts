import { existsSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";
import { OperatorError } from "../errors/operator-error";
import { Connections } from "./connections";
import { diskFull, hasRoom } from "./disk-room";
import { EmbeddedWire } from "./embedded-wire";
import { type FolderLock, lockFolder } from "./folder-lock";
import { openLite } from "./open-lite";
import { watchSilence } from "./watch-silence";

export interface Database {
  pool: pg.Pool;
  connections: Connections;
  /** Says so within 5 seconds. */
  answers(): Promise<boolean>;
  /** The lock on the embedded database's folder. */
  lock: FolderLock | null;
  close(): Promise<void>;
}

export interface Place {
  databaseUrl: string | null;
  dataDir: string;
}

const CONNECTIONS = 16;
const WAIT_FOR_CONNECTION_MS = 30_000;

function poolOf({ Client }: Connections, config: pg.PoolConfig): pg.Pool {
  // The pool replaces an idle connection that breaks. Unheard, the event would end the process.
  return new pg.Pool({ connectionTimeoutMillis: WAIT_FOR_CONNECTION_MS, Client, ...config }).on("error", () => {});
}

/** A check that queued for the pool would take a busy database for one that is away. */
const answersOn = (pool: pg.Pool, whenBusy: () => Promise<boolean>): Promise<boolean> =>
  pool.totalCount - pool.idleCount + pool.waitingCount >= pool.options.max
    ? whenBusy()
    : pool.query("select").then(
        () => true,
        () => false,
      );

async function openPostgres(connectionString: string): Promise<Database> {
  const connections = new Connections();
  const pool = poolOf(connections, {
    connectionString,
    max: CONNECTIONS,
    application_name: "the-bench",
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    pipeline: true,
    // A process that freezes inside a transaction must not hold a person's lock for ever.
    idle_in_transaction_session_timeout: 120_000,
    lock_timeout: 10_000,
    idleTimeoutMillis: 300_000,
  });
  try {
    await pool.query("select");
  } catch (error) {
    await pool.end();
    throw new OperatorError(`The database at DATABASE_URL cannot be used: ${(error as Error).message}.`);
  }
  const watch = watchSilence(connectionString, pool, connections);
  const answers = async () => !connections.isAway && answersOn(pool, watch.ask);
  return { pool, connections, answers, lock: null, close: () => pool.end().finally(watch.stop) };
}

const embeddedIn = (dataDir: string) => join(dataDir, "database");

export const hasEmbedded = (dataDir: string): boolean => existsSync(embeddedIn(dataDir));

async function openEmbedded(dataDir: string): Promise<Database> {
  const lock = await lockFolder(dataDir);
  if (!lock) {
    throw new OperatorError(
      `Another bench is using ${dataDir}. Stop it, or give this one its own BENCH_DATA_DIR or a DATABASE_URL.`,
    );
  }
  try {
    const folder = embeddedIn(dataDir);
    if (!hasRoom(dataDir)) throw new OperatorError(diskFull(dataDir));
    const lite = await openLite(folder);
    const connections = new Connections();
    // There is one session, so a second connection would read and write inside the first one's transaction.
    const pool = poolOf(connections, {
      max: 1,
      idleTimeoutMillis: 0,
      pipeline: true,
      ssl: false,
      user: "postgres",
      stream: () => new EmbeddedWire(lite, folder),
    });
    const close = async () => {
      await pool.end();
      // Closing writes a checkpoint. Without one, the next start replays the log.
      if (hasRoom(folder)) await lite.close();
      await lock.release();
    };
    return { pool, connections, answers: () => answersOn(pool, async () => hasRoom(folder)), lock, close };
  } catch (error) {
    await lock.release();
    throw error;
  }
}

export function openDatabase({ databaseUrl, dataDir }: Place): Promise<Database> {
  return databaseUrl ? openPostgres(databaseUrl) : openEmbedded(dataDir);
}
