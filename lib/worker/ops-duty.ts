import { forgetEndedWindows } from "../bench/rate-limit";
import { MINUTE } from "../walk/time";
import type { Duty } from "./duty";
import { keepLooking } from "./keep-looking";

export const opsDuty: Duty = {
  start: async (bench) =>
    keepLooking(bench, { what: "pruning rate limits", restMs: 10 * MINUTE, look: () => forgetEndedWindows(bench) }),
};
