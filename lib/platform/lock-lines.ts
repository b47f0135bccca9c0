import { isOutage, Outage } from "./errors/is-outage";

interface Waiter {
  resolve(): void;
  reject(error: unknown): void;
}

/**
 * Of this process's transactions that want the same lock, only the first waits in Postgres. The others wait here, with
 * no connection, so a lock that a frozen process holds cannot use up the pool.
 */
export class LockLines {
  /** A key is here while somebody is at the front of its line. */
  private readonly behind = new Map<string, Set<Waiter>>();

  get waiting(): number {
    return [...this.behind.values()].reduce((sum, line) => sum + line.size, 0);
  }

  /** Takes the front of the line, if it is free. */
  take(key: string): boolean {
    if (this.behind.has(key)) return false;
    this.behind.set(key, new Set());
    return true;
  }

  /** Resolves at the front of the line. */
  async join(key: string, patienceMs?: number): Promise<void> {
    const line = this.behind.get(key);
    if (!line) return void this.take(key);
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve, reject) => {
      const waiter = { resolve, reject };
      line.add(waiter);
      if (patienceMs)
        timer = setTimeout(() => line.delete(waiter) && reject(new Outage("A lock is held.")), patienceMs);
    }).finally(() => clearTimeout(timer));
  }

  /** Gives the front to the next. If the wait there ran out, theirs would too, so they all get its `error`. */
  leave(key: string, error?: unknown): void {
    const line = this.behind.get(key) ?? new Set<Waiter>();
    if (isOutage(error)) {
      for (const { reject } of line) reject(error);
      line.clear();
    }
    const [next] = line;
    if (!next) return void this.behind.delete(key);
    line.delete(next);
    next.resolve();
  }
}
