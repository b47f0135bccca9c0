import { WAKE_JOB } from "../deals/commit-deal";
import { wakeDeal, wakeOnNewRules } from "../deals/wake-deals";
import { startCourier } from "./courier";
import type { Duty } from "./duty";
import { keepLooking } from "./keep-looking";
import { READ_BACK_JOB, readBackJob } from "./read-back";
import { wakeDue } from "./sweep";

export const dealsDuty: Duty = {
  jobs: {
    [WAKE_JOB]: (bench, { dealId }: { dealId: string }) => wakeDeal(bench, dealId),
    [READ_BACK_JOB]: readBackJob,
  },
  async start(bench) {
    await wakeOnNewRules(bench);
    const stopCourier = startCourier(bench);
    const stopSweep = keepLooking(bench, { what: "the sweep", restMs: 500, look: () => wakeDue(bench) });
    return async () => {
      await stopSweep();
      await stopCourier();
    };
  },
};
