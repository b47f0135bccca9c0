import { setTimeout as sleep } from "node:timers/promises";
import type { Bench, Topic } from "../platform/bench";

/** The work that looks have started and not waited for, so that one slow piece holds up no other. */
export interface UnderWay {
  readonly size: number;
  /** Starts `work`, unless work under the same key is still going on. */
  start(work: () => Promise<unknown>, key?: unknown): void;
}

export interface Loop {
  /** For the log. */
  what: string;
  /** The rest between two looks. */
  restMs: number | ((underWay: UnderWay) => number);
  /** A signal on it ends the rest. */
  topic?: Topic;
  /** How long a stop waits for work under way. Without it, for as long as that takes. */
  patienceMs?: number;
  look(underWay: UnderWay): Promise<unknown>;
}

/** Looks now, and again after each rest, whatever fails. Gives back the way to stop. */
export function runLoop(bench: Bench, { what, restMs, topic, patienceMs, look }: Loop): () => Promise<void> {
  let isStopped = false;
  let wake = () => {};
  const stopListening = topic && bench.listen([topic], () => wake());
  const running = new Map<unknown, Promise<unknown>>();
  const complain = (err: unknown) => bench.log.error({ err }, `${what} failed`);
  const underWay: UnderWay = {
    get size() {
      return running.size;
    },
    start(work, key = work) {
      if (!running.has(key))
        running.set(
          key,
          work()
            .catch(complain)
            .finally(() => running.delete(key)),
        );
    },
  };

  async function watch(): Promise<void> {
    while (!isStopped) {
      // Armed before the look, so a signal that comes during it is not missed.
      const woken = new Promise<void>((resolve) => {
        wake = resolve;
      });
      await bench
        .syncClock()
        .then(() => look(underWay))
        .catch(complain);
      const rest = setTimeout(wake, typeof restMs === "number" ? restMs : restMs(underWay));
      await woken;
      clearTimeout(rest);
    }
    const finished = Promise.all(running.values());
    await (patienceMs === undefined ? finished : Promise.race([finished, sleep(patienceMs, null, { ref: false })]));
  }

  const watching = watch();
  return () => {
    isStopped = true;
    stopListening?.();
    wake();
    return watching;
  };
}
