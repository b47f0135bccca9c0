import { setTimeout as sleep } from "node:timers/promises";

/** Tries `check` until it stops throwing, and gives back what it returned. */
export async function eventually<T>(check: () => T | Promise<T>, timeoutMs = 20_000): Promise<T> {
  const deadline = Date.now() + timeoutMs;
  while (Date.now() < deadline) {
    try {
      return await check();
    } catch {
      await sleep(25);
    }
  }
  return check();
}
