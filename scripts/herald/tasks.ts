import { setTimeout as sleep } from "node:timers/promises";
import { CannotDo, type Log } from "./writer";

export interface Task {
  /** Tasks of one name never run side by side, and share their count of failures. */
  name: string;
  run(): Promise<void>;
  giveUp?(reason: string): Promise<void>;
}

const MOST_AT_ONCE = 8;
const MOST_TRIES = 3;
const FIRST_REST_MS = 500;
const LONG_REST_MS = 10 * 60_000;
const GAVE_UP = "I tried three times and could not do this.";

export type Tasks = ReturnType<typeof tasksOf>;

/** Runs tasks side by side, and rests one that fails, so that a broken or slow deal holds up no other. */
export function tasksOf(log: Log, stopped: AbortSignal) {
  const running = new Map<string, Promise<void>>();
  const failing = new Map<string, { tries: number; restsUntil: number }>();

  async function attempt({ name, run, giveUp }: Task): Promise<void> {
    try {
      await run();
      failing.delete(name);
    } catch (err) {
      if (stopped.aborted) return;
      const tries = (failing.get(name)?.tries ?? 0) + 1;
      const isLast = err instanceof CannotDo || tries >= MOST_TRIES;
      failing.set(name, { tries, restsUntil: Date.now() + (isLast ? LONG_REST_MS : FIRST_REST_MS * tries) });
      if (!(err instanceof CannotDo)) log.warn({ err, task: name, tries }, "Herald failed at a task");
      if (!isLast) return;
      await giveUp?.(err instanceof CannotDo ? err.message : GAVE_UP).catch((err) =>
        log.warn({ err, task: name }, "Herald could not say that he gave up"),
      );
    }
  }

  /** A task that nobody has asked for since its rest ended is over. */
  function forgetOldFailures(): void {
    for (const [name, { restsUntil }] of failing) if (restsUntil + LONG_REST_MS < Date.now()) failing.delete(name);
  }

  return {
    /** Does nothing while that task runs or rests, or while there is no room. */
    start(task: Task): void {
      const isResting = (failing.get(task.name)?.restsUntil ?? 0) > Date.now();
      if (isResting || running.has(task.name) || running.size >= MOST_AT_ONCE) return;
      forgetOldFailures();
      running.set(
        task.name,
        attempt(task).finally(() => running.delete(task.name)),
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
