import { forgetOldKeys } from "../agents/idempotency";
import { forgetOldEvents } from "../agents/read-events";
import type { Duty } from "./duty";

const HOUR_MS = 60 * 60 * 1000;

export const agentsDuty: Duty = {
  async start(bench) {
    const prune = () =>
      forgetOldKeys(bench)
        .then(() => forgetOldEvents(bench))
        .catch((err) => bench.log.warn({ err }, "could not prune old keys and events"));
    let pruning = prune();
    const timer = setInterval(() => {
      pruning = pruning.then(prune);
    }, HOUR_MS);
    return async () => {
      clearInterval(timer);
      await pruning;
    };
  },
};
