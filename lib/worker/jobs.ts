import { WAKE_JOB, wakeDeal } from "../features/deals/wake-deals";
import { RECEIVE_AGAIN, receiveAgain } from "../features/mail/read-mailbox";
import { JOBS as MONEY } from "../features/money/charge-store";
import { checkCharge, checkSessionsSince } from "../features/money/check-charge";
import { moveMoney } from "../features/money/move-money";
import type { Bench } from "../platform/bench";
import { READ_BACK_JOB, readBackJob } from "./read-back";

/** Handlers by job name. One that throws is tried again later. */
export const JOBS: Record<string, (bench: Bench, data: never) => Promise<void>> = {
  [WAKE_JOB]: (bench, { dealId }: { dealId: string }) => wakeDeal(bench, dealId),
  [READ_BACK_JOB]: readBackJob,
  [RECEIVE_AGAIN]: receiveAgain,
  [MONEY.checkCharge]: (bench, { chargeId }: { chargeId: string }) => checkCharge(bench, chargeId),
  [MONEY.checkSessionsSince]: (bench, { madeAt }: { madeAt: string }) => checkSessionsSince(bench, madeAt),
  [MONEY.moveMoney]: (bench, { movementId }: { movementId: string }) => moveMoney(bench, movementId),
};
