import { JOBS } from "../money/charge-store";
import { checkCharge, checkSessionsSince } from "../money/check-charge";
import { moveMoney } from "../money/move-money";
import { sweepMoney } from "../money/sweep-money";
import type { Duty } from "./duty";
import { keepLooking } from "./keep-looking";

export const moneyDuty: Duty = {
  jobs: {
    [JOBS.checkCharge]: (bench, { chargeId }: { chargeId: string }) => checkCharge(bench, chargeId),
    [JOBS.checkSessionsSince]: (bench, { madeAt }: { madeAt: string }) => checkSessionsSince(bench, madeAt),
    [JOBS.moveMoney]: (bench, { movementId }: { movementId: string }) => moveMoney(bench, movementId),
  },
  start: async (bench) =>
    bench.settings.stripe
      ? keepLooking(bench, { what: "the money sweep", restMs: 30_000, look: () => sweepMoney(bench) })
      : async () => {},
};
