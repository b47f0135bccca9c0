import { WAKE_JOB } from "../deals/change-deal";
import { wakeDeal, wakeOnNewRules } from "../deals/wake-deals";
import { startCourier } from "./courier";
import type { Duty } from "./duty";
import { READ_BACK_JOB, readBackJob } from "./read-back";
import { startSweep } from "./sweep";

export const dealsDuty: Duty = {
  jobs: {
    [WAKE_JOB]: (bench, { dealId }: { dealId: string }) => wakeDeal(bench, dealId),
    [READ_BACK_JOB]: readBackJob,
  },
  async start(bench) {
    await wakeOnNewRules(bench);
    const stopCourier = startCourier(bench);
    const stopSweep = startSweep(bench);
    return async () => {
      await stopSweep();
      await stopCourier();
    };
  },
};
