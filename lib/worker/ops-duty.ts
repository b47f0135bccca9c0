import { forgetEndedWindows } from "../bench/rate-limit";
import type { Duty } from "./duty";

const TIDY_MS = 10 * 60_000;

export const opsDuty: Duty = {
  async start(bench) {
    const tidy = () => forgetEndedWindows(bench).catch((err) => bench.log.warn({ err }, "tidying failed"));
    const timer = setInterval(tidy, TIDY_MS);
    return async () => clearInterval(timer);
  },
};
