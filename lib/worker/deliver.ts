import { setTimeout as sleep } from "node:timers/promises";
import { failed, type Result } from "../core/walk/result";
import { bookForAnswer } from "../features/bookings/book-for-answer";
import type { Delivery } from "../features/deals/delivery";
import { type Loaded, loadDelivery } from "../features/deals/load-outgoing";
import { takeOverAttempt } from "../features/deals/pending-attempts";
import type { Bench } from "../platform/bench";
import { canReadBack, readBack } from "./read-back";

export interface Delivered {
  result: Result;
  /** The provider can be asked about it later. */
  isReadable: boolean;
}

/** A provider can take a moment to show what it has just taken. */
const LOOKS_MS = [0, 1000, 3000];

const notSent = (kind: "item" | "transient" | "account", reason: string): Delivered => ({
  result: failed(kind, reason),
  isReadable: false,
});

const HELD_BACK = notSent("transient", "the bench held it back at the last moment");

/** In doubt, never send again. Found means done, and an empty read-back proves nothing. */
async function settleDoubt(bench: Bench, loaded: Loaded, doubt: Result): Promise<Delivered> {
  const isReadable = canReadBack(loaded);
  for (const wait of isReadable ? LOOKS_MS : []) {
    if (wait > 0 && bench.stopping.aborted) break;
    await sleep(wait);
    const result = await readBack(bench, loaded);
    if (result) return { result, isReadable: false };
  }
  return { result: doubt, isReadable };
}

async function send(bench: Bench, delivery: Delivery, mayGo: () => Promise<boolean>): Promise<Delivered> {
  if (delivery.fault) return notSent("item", delivery.fault);
  const loaded = await loadDelivery(bench, delivery).catch((err: unknown) => {
    bench.log.error({ err, actId: delivery.outgoing.actId }, "an act could not be made ready to send");
    return "unready" as const;
  });
  if (loaded === "unready") return notSent("transient", "the bench could not make it ready to send");
  if (!loaded) return notSent("account", "the account is no longer linked");
  const { provider, outgoing, link, context } = loaded;
  const transport = provider.transports[outgoing.kind];
  if (!transport) return notSent("account", "this account cannot send this kind of act");

  const { book } = outgoing.words;
  if (typeof book === "string") {
    const obstacle = await bench
      .transact((tx) => bookForAnswer(tx, outgoing.actId, book))
      .then(
        (reason) => reason && notSent("item", reason),
        (err: unknown) => {
          bench.log.error({ err, actId: outgoing.actId }, "an answer's time could not be booked");
          return notSent("transient", "the bench could not book its time");
        },
      );
    if (obstacle) return obstacle;
  }

  if (!transport.handsOverLate && !(await mayGo())) return HELD_BACK;
  const result = await transport.send(outgoing, link, { ...context, handOver: mayGo }).catch((err: unknown): Result => {
    bench.log.error({ err, actId: outgoing.actId }, "a transport threw");
    return { outcome: "unconfirmed", reason: "the send broke off" };
  });
  if (result.outcome === "unconfirmed") return settleDoubt(bench, loaded, result);
  const wantsCheck = (result.outcome === "done" || result.outcome === "awaiting") && !result.readBack;
  return { result, isReadable: wantsCheck && canReadBack(loaded) };
}

/** Calls the provider for one pending attempt. No transaction is open meanwhile, and it never throws. */
export async function deliver(bench: Bench, delivery: Delivery, handOver: () => Promise<boolean>): Promise<Delivered> {
  // A letter can be offered on a second connection, and its attempt can be claimed only once.
  let answer: Promise<boolean> | undefined;
  const delivered = await send(bench, delivery, () => (answer ??= handOver()));
  return (await answer) === false ? HELD_BACK : delivered;
}

/** Finds out what became of an attempt whose result never came. */
export async function lookFor(bench: Bench, delivery: Delivery): Promise<Delivered> {
  const known = await takeOverAttempt(bench, delivery.outgoing).catch(() => null);
  if (known) return { result: known, isReadable: false };
  const doubt: Result = { outcome: "unconfirmed", reason: "no word came back of the attempt" };
  const loaded = await loadDelivery(bench, delivery).catch(() => null);
  return loaded ? settleDoubt(bench, loaded, doubt) : { result: doubt, isReadable: false };
}
