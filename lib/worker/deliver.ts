import { setTimeout as sleep } from "node:timers/promises";
import { failed, type Result } from "../core/walk/result";
import { bookForAnswer } from "../features/bookings/book-for-answer";
import type { Delivery } from "../features/deals/delivery";
import { type Loaded, loadDelivery } from "../features/deals/load-outgoing";
import { mayStillLeave } from "../features/deals/may-still-leave";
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
const NOT_READY = notSent("transient", "the bench could not make it ready to send");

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
  const loaded = await loadDelivery(bench, delivery);
  if (!loaded) return notSent("account", "the account is no longer linked");
  const { provider, outgoing, link, context } = loaded;
  const transport = provider.transports[outgoing.kind];
  if (!transport) return notSent("account", "this account cannot send this kind of act");

  const { book } = outgoing.words;
  if (typeof book === "string") {
    if (!(await mayStillLeave(bench, delivery))) return HELD_BACK;
    const obstacle = await bench.transact((tx) => bookForAnswer(tx, outgoing.actId, book));
    if (obstacle) return notSent("item", obstacle);
  }

  if (!transport.handsOverLate && !(await mayGo())) return HELD_BACK;
  const result = await transport.send(outgoing, link, { ...context, handOver: mayGo });
  if (result.outcome === "unconfirmed") return settleDoubt(bench, loaded, result);
  const wantsCheck = (result.outcome === "done" || result.outcome === "awaiting") && !result.readBack;
  return { result, isReadable: wantsCheck && canReadBack(loaded) };
}

async function inDoubt(bench: Bench, delivery: Delivery, reason: string): Promise<Delivered> {
  const doubt: Result = { outcome: "unconfirmed", reason };
  const loaded = await loadDelivery(bench, delivery).catch(() => null);
  return loaded ? settleDoubt(bench, loaded, doubt) : { result: doubt, isReadable: false };
}

/** Calls the provider for one pending attempt. No transaction is open meanwhile, and it never throws. */
export async function deliver(bench: Bench, delivery: Delivery, handOver: () => Promise<boolean>): Promise<Delivered> {
  // A letter can be offered on a second connection, and its attempt can be claimed only once.
  let answer: Promise<boolean> | undefined;
  const delivered = await send(bench, delivery, () => (answer ??= handOver())).catch((err: unknown) => {
    bench.log.error({ err, actId: delivery.outgoing.actId }, "a send threw");
    return answer ? inDoubt(bench, delivery, "the send broke off") : NOT_READY;
  });
  return (await answer) === false ? HELD_BACK : delivered;
}

/** Finds out what became of an attempt whose result never came. If this throws, the attempt comes round again. */
export async function lookFor(bench: Bench, delivery: Delivery): Promise<Delivered> {
  const known = await takeOverAttempt(bench, delivery.outgoing);
  return known ? { result: known, isReadable: false } : inDoubt(bench, delivery, "no word came back of the attempt");
}
