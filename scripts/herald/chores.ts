import { setTimeout as sleep } from "node:timers/promises";
import { Beyond, type Log } from "./writer";

export interface Chore {
  /** Chores of one name never run side by side, and share their count of failures. */
  name: string;
  run(): Promise<void>;
  giveUp?(reason: string): Promise<void>;
}

const MOST_AT_ONCE = 8;
const MOST_TRIES = 3;
const FIRST_REST_MS = 500;
const LONG_REST_MS = 10 * 60_000;
const GAVE_UP = "I tried three times and could not do this.";

export type Chores = ReturnType<typeof choresOf>;

/** Runs chores side by side, and rests one that fails, so that a broken or slow deal holds up no other. */
export function choresOf(log: Log, stopped: AbortSignal) {
  const running = new Map<string, Promise<void>>();
  const failing = new Map<string, { tries: number; restsUntil: number }>();

  async function attempt({ name, run, giveUp }: Chore): Promise<void> {
    try {
      await run();
      failing.delete(name);
    } catch (err) {
      if (stopped.aborted) return;
      const tries = (failing.get(name)?.tries ?? 0) + 1;
      const isLast = err instanceof Beyond || tries >= MOST_TRIES;
      failing.set(name, { tries, restsUntil: Date.now() + (isLast ? LONG_REST_MS : FIRST_REST_MS * tries) });
      if (!(err instanceof Beyond)) log.warn({ err, chore: name, tries }, "Herald failed at a chore");
      if (!isLast) return;
      await giveUp?.(err instanceof Beyond ? err.message : GAVE_UP).catch((err) =>
        log.warn({ err, chore: name }, "Herald could not say that he gave up"),
      );
    }
  }

  /** A chore that nobody has asked for since its rest ended is over. */
  function forgetOldFailures(): void {
    for (const [name, { restsUntil }] of failing) if (restsUntil + LONG_REST_MS < Date.now()) failing.delete(name);
  }

  return {
    /** Does nothing while that chore runs or rests, or while there is no room. */
    start(chore: Chore): void {
      const isResting = (failing.get(chore.name)?.restsUntil ?? 0) > Date.now();
      if (isResting || running.has(chore.name) || running.size >= MOST_AT_ONCE) return;
      forgetOldFailures();
      running.set(
        chore.name,
        attempt(chore).finally(() => running.delete(chore.name)),
      );
    },
    async room(): Promise<void> {
      while (running.size >= MOST_AT_ONCE) await Promise.race(running.values());
    },
    oneEnded: (mostMs: number) =>
      Promise.race([...running.values(), sleep(mostMs, undefined, { signal: stopped }).catch(() => {})]),
    allEnded: () => Promise.all(running.values()),
  };
}
