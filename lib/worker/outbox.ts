import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import type { Delivery } from "../features/deals/delivery";
import { type Report, recordResults } from "../features/deals/record-result";
import type { Bench } from "../platform/bench";
import { AccountQueue } from "./account-queue";
import { lookFor } from "./deliver";
import { readBackLater } from "./read-back";

type Pending = Report & { isReadable: boolean };

/** A result that cannot be stored is worth keeping for a while: once it is lost, its act can only be in doubt. */
const STORE_WAITS_MS = [100, 250, 500, 1000, 2000, 4000, 8000, 15_000, 30_000, 60_000, 120_000];

/** How long a result waits for those of the deliveries that began with it, so that one transaction stores them all. */
const GATHER_MS = 25;

/** Takes stored attempts to their providers, each on its own, and gives back the way to let those in flight finish. */
export function startOutbox(bench: Bench): () => Promise<void> {
  const underWay = new Set<Promise<void>>();
  const queues = new LRUCache<string, AccountQueue>({ max: 10_000, memoMethod: () => new AccountQueue(bench) });
  const unstored = new Map<string, Pending[]>();

  async function store(dealId: string, reports: Pending[]): Promise<void> {
    for (const wait of STORE_WAITS_MS) {
      try {
        return await bench.transact(async (tx) => {
          await recordResults(tx, dealId, reports);
          for (const { actId, isReadable } of reports) if (isReadable) await readBackLater(tx, actId);
        });
      } catch (err) {
        bench.log.warn({ err, dealId }, "results could not be stored yet");
        if (bench.stopping.aborted && wait > 2000) return;
        await sleep(wait);
      }
    }
  }

  /** Results that come in while a deal's last ones are being stored go together in the next transaction. */
  async function report(dealId: string, pending: Pending): Promise<void> {
    const waiting = unstored.get(dealId);
    if (waiting) return void waiting.push(pending);
    const queue = [pending];
    unstored.set(dealId, queue);
    await nextTurn();
    while (queue.length > 0) await store(dealId, queue.splice(0));
    unstored.delete(dealId);
  }

  const begin = (delivery: Delivery) =>
    delivery.task === "send" ? queues.memo(delivery.account).send(delivery) : lookFor(bench, delivery);

  bench.outbox = {
    take(deliveries) {
      const begun = new Map(deliveries.map((delivery) => [delivery, begin(delivery)]));
      const gathered = Promise.race([Promise.allSettled(begun.values()), sleep(GATHER_MS)]);
      for (const [{ dealId, outgoing }, delivered] of begun) {
        const running = Promise.all([delivered, gathered])
          .then(([outcome]) => report(dealId, { actId: outgoing.actId, attempt: outgoing.attempt, ...outcome }))
          .catch((err: unknown) => bench.log.error({ err, dealId }, "a delivery failed"))
          .finally(() => underWay.delete(running));
        underWay.add(running);
      }
    },
  };

  return async () => {
    bench.outbox = undefined;
    while (underWay.size > 0) await Promise.all(underWay);
  };
}
