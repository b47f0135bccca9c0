import type { Timers } from "../../platform/timers";
import { lockWant } from "./want-store";

/** A want that throws is tried again at the next sweep. */
export const WANT_TIMERS: Timers = {
  table: "wants",
  wake: (tx, wantId) => lockWant(tx, wantId),
  failed: async (bench, wantId, err) => bench.log.error({ err, wantId }, "a want failed to wake"),
};
