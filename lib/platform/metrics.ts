import type pg from "pg";
import { Gauge, Registry } from "prom-client";
import type { LockLines } from "./lock-lines";
import type { Signals } from "./signals";

export function openMetrics(pool: pg.Pool, lines: LockLines, signals: Signals): Registry {
  const registry = new Registry();
  const gauge = (name: string, help: string, read: () => number) =>
    new Gauge({
      name,
      help,
      registers: [registry],
      collect() {
        this.set(read());
      },
    });
  gauge("bench_db_connections", "This process's open connections in the pool.", () => pool.totalCount);
  gauge(
    "bench_db_queued",
    "Queries and transactions that wait for a connection or in line for a lock.",
    () => pool.waitingCount + lines.waiting,
  );
  gauge("bench_waiting_readers", "Long polls, live pages and workers that wait for a signal.", () => signals.waiting);
  return registry;
}
