import type { Logger } from "pino";
import type { Connections } from "./database/connections";
import { type Relay, startRelay } from "./relay";

export interface Signals {
  send(topics: Iterable<string>): void;
  listen(topics: string[], wake: () => void): () => void;
  /** How many readers wait now. */
  readonly waiting: number;
  close(): Promise<void>;
}

/** A signal says only "look again". It reaches this process at once, and the others through Postgres. */
export async function openSignals(databaseUrl: string | null, { Client }: Connections, log: Logger): Promise<Signals> {
  const readers = new Set<() => void>();
  const readersOf = new Map<string, Set<() => void>>();

  function wake(topics: Iterable<string>): void {
    const woken = new Set([...topics].flatMap((topic) => [...(readersOf.get(topic) ?? [])]));
    for (const reader of woken) reader();
  }

  const relay: Relay | null = databaseUrl
    ? await startRelay(databaseUrl, Client, log, { heard: wake, missed: () => wake(readersOf.keys()) })
    : null;

  return {
    send(topics) {
      wake(topics);
      relay?.send(topics);
    },

    listen(topics, onSignal) {
      const reader = () => {
        try {
          onSignal();
        } catch (err) {
          log.error({ err }, "a waiting reader failed");
        }
      };
      readers.add(reader);
      for (const topic of topics) readersOf.set(topic, (readersOf.get(topic) ?? new Set()).add(reader));
      return () => {
        readers.delete(reader);
        for (const topic of topics) {
          const ofTopic = readersOf.get(topic);
          if (ofTopic?.delete(reader) && ofTopic.size === 0) readersOf.delete(topic);
        }
      };
    },

    get waiting() {
      return readers.size;
    },

    close: async () => relay?.close(),
  };
}
