import { z } from "zod";
import { CHARGE_CENTS } from "./limits";

/** An amount that is nothing, or can be charged. */
export const Cents = z
  .int("It must be a whole number of cents.")
  .min(0, { error: "It cannot be negative.", abort: true })
  .max(CHARGE_CENTS.most, "It must be under a million dollars.")
  .refine(
    (cents) => cents === 0 || cents >= CHARGE_CENTS.least,
    `The least that can be charged is ${CHARGE_CENTS.least} cents.`,
  );
