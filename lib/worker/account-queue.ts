import { setImmediate as nextTurn } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import pLimit, { type LimitFunction } from "p-limit";
import { AGENT_MAILBOX } from "../core/walk/deal";
import { MOST_UNDER_WAY } from "../core/walk/dispatch";
import type { Delivery } from "../features/deals/delivery";
import { mayStillLeave } from "../features/deals/may-still-leave";
import { claimAttempts, type Finished } from "../features/deals/pending-attempts";
import type { Bench } from "../platform/bench";
import { type Delivered, deliver } from "./deliver";

/** On the mailbox that all share, one person's hanging letters leave room for the others'. */
const MOST_OF_ONE_PERSON = MOST_UNDER_WAY - 2;

/**
 * A crash leaves in doubt whatever has been handed over and has no result on disk, and loses what was claimed and not
 * yet written. So a batch has one attempt each of a few deals, and the next waits for their results, but not for a slow one.
 */
const BATCH = { deals: 3, patienceMs: 100 };

interface Waiting {
  delivery: Delivery;
  answer(mayGo: boolean): void;
  delivered: Promise<unknown>;
}

/** This process's sends on one account. */
export class AccountQueue {
  readonly #places = pLimit(MOST_UNDER_WAY);
  readonly #placesOf = new LRUCache<string, LimitFunction>({
    max: 10_000,
    memoMethod: () => pLimit(MOST_OF_ONE_PERSON),
  });
  /** By deal, in the order of their turns. */
  readonly #waiting = new Map<string, Waiting[]>();
  readonly #finished: Finished[] = [];
  #isHandingOver = false;

  constructor(private readonly bench: Bench) {}

  /** Sends once the account has a place. Until its hand-over, an attempt is in no doubt however long it waits. */
  send(delivery: Delivery): Promise<Delivered> {
    const inTurn = () => this.#places(() => this.#deliver(delivery));
    return delivery.account === AGENT_MAILBOX ? this.#placesOf.memo(delivery.outgoing.person.id)(inTurn) : inTurn();
  }

  #deliver(delivery: Delivery): Promise<Delivered> {
    const { actId, attempt } = delivery.outgoing;
    const handOver = () =>
      new Promise<boolean>((answer) => {
        const earlier = this.#waiting.get(delivery.dealId) ?? [];
        this.#waiting.set(delivery.dealId, [...earlier, { delivery, answer, delivered }]);
        if (!this.#isHandingOver) void this.#handOverAll();
      });
    const delivered = deliver(this.bench, delivery, handOver).then((outcome) => {
      if (this.#isHandingOver) this.#finished.push({ actId, attempt, result: outcome.result });
      return outcome;
    });
    return delivered;
  }

  async #handOverAll(): Promise<void> {
    this.#isHandingOver = true;
    await nextTurn();
    while (this.#waiting.size > 0) {
      const batch = this.#nextBatch();
      const going = await this.#claim(batch).catch((err: unknown): Waiting[] => {
        this.bench.log.warn({ err }, "attempts could not be committed");
        return [];
      });
      for (const one of batch) one.answer(going.includes(one));
      await new Promise((resolve) => {
        const slow = setTimeout(resolve, BATCH.patienceMs);
        void Promise.allSettled(going.map(({ delivered }) => delivered)).then(() => resolve(clearTimeout(slow)));
      });
    }
    this.#isHandingOver = false;
  }

  #nextBatch(): Waiting[] {
    return [...this.#waiting].slice(0, BATCH.deals).flatMap(([dealId, waiting]) => {
      this.#waiting.delete(dealId);
      if (waiting.length > 1) this.#waiting.set(dealId, waiting.slice(1));
      return waiting.slice(0, 1);
    });
  }

  async #claim(batch: Waiting[]): Promise<Waiting[]> {
    const mayLeave = ({ delivery }: Waiting) =>
      mayStillLeave(this.bench, delivery).catch((err: unknown) => {
        this.bench.log.warn({ err, dealId: delivery.dealId }, "an attempt could not be checked again");
      });
    const verdicts = await Promise.all(batch.map(mayLeave));
    const allowed = batch.filter((_, index) => verdicts[index]);
    const attempts = allowed.map(({ delivery }) => delivery.outgoing);
    const won = await claimAttempts(this.bench, attempts, this.#finished.splice(0));
    return allowed.filter((_, index) => won[index]);
  }
}
