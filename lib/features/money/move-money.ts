import { and, eq, isNull, lte, notExists, notInArray, sql } from "drizzle-orm";
import { benchState } from "../../../db/schema/bench";
import { charges, movements } from "../../../db/schema/money";
import type { Bench } from "../../platform/bench";
import { isStripeError, isStripeRefusal, logOf, stripeOf } from "../../providers/stripe/client";
import { moveOnce } from "../../providers/stripe/move";
import { type Charge, findCharge, inSeconds, type Movement } from "./charge-store";
import { refreshPayoutAccount } from "./payout-account";

type Tried = { ref: string } | { delay: NonNullable<Movement["delay"]>; wasRefused?: boolean };

/** How long one try has a movement to itself. After a crash, the sweep takes it up again then. */
const LEASE_SECONDS = 300;
const LONGEST_WAIT_SECONDS = 6 * 3600;

async function tryMovement(bench: Bench, movement: Movement, charge: Charge): Promise<Tried> {
  const { paymentIntent, stripeCharge } = charge;
  if (!paymentIntent || !stripeCharge) throw new Error(`Charge ${charge.id} moves money that it never took`);
  try {
    const destination = movement.to === "agent" ? await refreshPayoutAccount(bench, charge.agentId) : null;
    if (movement.to === "agent" && !destination) return { delay: "no_payout_account" };
    const from = { chargeId: charge.id, chargedCents: charge.amountCents, paymentIntent, stripeCharge };
    return await moveOnce(stripeOf(bench.settings), { ...movement, ...from, destination });
  } catch (error) {
    if (!isStripeError(error)) throw error;
    bench.log.warn({ ...logOf(error), movementId: movement.id }, "Stripe did not move an amount");
    return isStripeRefusal(error) ? { delay: "refused", wasRefused: true } : { delay: "unreachable" };
  }
}

function afterTry(movement: Movement, tried: Tried) {
  if ("ref" in tried) return { stripeRef: tried.ref, tryAt: null, delay: null };
  const tryAt = inSeconds(Math.min(30 * 2 ** movement.tries, LONGEST_WAIT_SECONDS));
  return { tryAt, delay: tried.delay, refusals: movement.refusals + (tried.wasRefused ? 1 : 0) };
}

/** Its time has come, the operator has not paused money, and its charge's ledger can be trusted. */
export const isDue = ({ db }: Bench) =>
  and(
    lte(movements.tryAt, sql`now()`),
    notExists(db.select().from(benchState).where(eq(benchState.moneyPaused, true))),
    notInArray(movements.chargeId, db.select({ id: charges.id }).from(charges).where(eq(charges.unchecked, true))),
  );

/** Carries out one transfer or refund, if it is due. It is never given up. */
export async function moveMoney(bench: Bench, movementId: string): Promise<void> {
  if (!bench.settings.stripe) return;
  const isIt = eq(movements.id, movementId);
  const [movement] = await bench.db
    .update(movements)
    .set({ tryAt: inSeconds(LEASE_SECONDS), tries: sql`${movements.tries} + 1`, delay: null })
    .where(and(isIt, isDue(bench)))
    .returning();
  if (!movement) return;
  const charge = await findCharge(bench, movement.chargeId);
  if (!charge) return;

  const tried = await tryMovement(bench, movement, charge);
  if ("delay" in tried && tried.delay === "overdrawn") {
    bench.log.error({ movementId, chargeId: charge.id }, "Stripe holds less of a payment than the ledger does");
  }
  await bench.transact(async (tx) => {
    await tx.db
      .update(movements)
      .set(afterTry(movement, tried))
      .where(and(isIt, isNull(movements.stripeRef)));
    tx.signal(`person:${charge.personId}`);
  });
}
