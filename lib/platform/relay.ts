import { setTimeout as sleep } from "node:timers/promises";
import type pg from "pg";
import type { Logger } from "pino";

const CHANNEL = "the_bench";
const GATHER_MS = 10;
const RECONNECT_MS = 500;
/** A NOTIFY carries under 8,000 bytes, and a topic is under 50. */
const TOPICS_IN_NOTICE = 150;

export interface Relay {
  send(topics: Iterable<string>): void;
  close(): Promise<void>;
}

interface Ears {
  heard(topics: string[]): void;
  /** The connection was down, so any signal may have been lost. */
  missed(): void;
}

/**
 * Carries signals between processes on one connection. NOTIFY takes a lock on the whole database until its
 * transaction commits, so it is sent after the caller's commit, with many topics in one notice.
 */
export async function startRelay(
  connectionString: string,
  Client: typeof pg.Client,
  log: Logger,
  ears: Ears,
): Promise<Relay> {
  const unsent = new Set<string>();
  let client: pg.Client | null = null;
  let sending: Promise<void> | null = null;
  let isClosed = false;

  async function connect(): Promise<void> {
    const next = new Client({
      connectionString,
      application_name: "the-bench signals",
      keepAlive: true,
      keepAliveInitialDelayMillis: 10_000,
      connectionTimeoutMillis: 10_000,
    });
    try {
      await next.connect();
      const { rows } = await next.query<{ pid: number }>("select pg_backend_pid() as pid");
      next.on("notification", ({ processId, payload = "" }) => {
        if (processId !== rows[0]?.pid) ears.heard(payload.split(" "));
      });
      await next.query(`set synchronous_commit = off; listen ${CHANNEL}`);
    } catch (error) {
      await next.end();
      throw error;
    }
    if (isClosed) return next.end();
    client = next.once("end", reconnect);
  }

  async function reconnect(): Promise<void> {
    client = null;
    if (isClosed) return;
    log.warn("lost the connection that carries signals");
    while (!client && !isClosed) await connect().catch(() => sleep(RECONNECT_MS));
    if (isClosed) return;
    log.info("signals are back");
    ears.missed();
    send([]);
  }

  async function flush(): Promise<void> {
    while (client && unsent.size) {
      const topics = [...unsent].slice(0, TOPICS_IN_NOTICE);
      for (const topic of topics) unsent.delete(topic);
      try {
        await client.query("select pg_notify($1, $2)", [CHANNEL, topics.join(" ")]);
      } catch {
        for (const topic of topics) unsent.add(topic);
        return;
      }
      if (unsent.size < TOPICS_IN_NOTICE) await sleep(GATHER_MS);
    }
  }

  function send(topics: Iterable<string>): void {
    for (const topic of topics) unsent.add(topic);
    sending ??= flush().finally(() => {
      sending = null;
    });
  }

  await connect();
  return {
    send,
    async close() {
      isClosed = true;
      await sending;
      await client?.end();
    },
  };
}
