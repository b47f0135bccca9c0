import { setTimeout as sleep } from "node:timers/promises";
import type { Bench } from "../bench/bench";
import { JOBS } from "../money/charge-store";
import { checkCharge } from "../money/check-charge";
import { moveMoney } from "../money/move-money";
import { sweepMoney } from "../money/sweep-money";
import type { Duty } from "./duty";

const SWEEP_MS = 30_000;

async function keepSweeping(bench: Bench, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    await sweepMoney(bench).catch((err) => bench.log.error({ err }, "The money sweep failed"));
    await sleep(SWEEP_MS, undefined, { signal }).catch(() => {});
  }
}

export const moneyDuty: Duty = {
  jobs: {
    [JOBS.checkCharge]: (bench, { chargeId }: { chargeId: string }) => checkCharge(bench, chargeId),
    [JOBS.moveMoney]: (bench, { movementId }: { movementId: string }) => moveMoney(bench, movementId),
  },
  async start(bench) {
    const stop = new AbortController();
    const sweeping = bench.settings.stripe ? keepSweeping(bench, stop.signal) : null;
    return async () => {
      stop.abort();
      await sweeping;
    };
  },
};
