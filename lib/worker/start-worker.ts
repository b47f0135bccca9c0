import type { OpenBench } from "../bench/open-bench";
import { DUTIES } from "./duties";
import type { Duty } from "./duty";
import { runJobs } from "./run-jobs";

/** Starts every duty, and gives back the way to stop them, which lets work in flight finish. */
export async function startWorker(bench: OpenBench, duties: Duty[] = DUTIES): Promise<() => Promise<void>> {
  const stops: (() => Promise<void>)[] = [];
  for (const duty of duties) if (duty.start) stops.push(await duty.start(bench));
  const stopJobs = runJobs(bench, Object.assign({}, ...duties.map((duty) => duty.jobs)));

  return async () => {
    // Jobs and the later duties hand sends to the first duty's courier, so it stops last.
    for (const stop of [stopJobs, ...stops.toReversed()]) {
      await stop().catch((err) => bench.log.error({ err }, "a duty failed to stop"));
    }
  };
}
