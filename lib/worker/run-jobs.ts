import { JOBS_TOPIC, type Job } from "../platform/jobs";
import type { OpenBench } from "../platform/open-bench";
import { JOBS } from "./jobs";

const MOST_AT_ONCE = 64;
/** Only delayed and retried jobs wait for a poll. A new one is signalled. */
const POLL_MS = 500;

/** Runs jobs side by side, so a slow one holds up no other. Gives back the way to stop, which waits for them. */
export function runJobs(bench: OpenBench, handlers = JOBS): () => Promise<void> {
  const running = new Set<Promise<void>>();
  let taking: Promise<void> | null = null;
  let mayBeMore = false;
  let isStopped = false;

  async function run(job: Job): Promise<void> {
    try {
      const handle = handlers[job.name];
      if (!handle) throw new Error("This job has no handler.");
      await bench.syncClock();
      await handle(bench, job.data as never);
      await bench.jobs.finish(job);
    } catch (err) {
      bench.log.warn({ err, job: job.name }, "a job failed and will be tried again");
      // If even this fails, the job expires and comes back by itself.
      await bench.jobs.retry(job).catch(() => {});
    }
  }

  /** Jobs that stand in line for a lock use nothing, and must not keep other people's out. */
  const roomLeft = () => MOST_AT_ONCE - Math.max(0, running.size - bench.lines.waiting);

  async function take(): Promise<void> {
    mayBeMore = false;
    const room = roomLeft();
    const jobs = await bench.jobs.take(room);
    mayBeMore ||= jobs.length === room;
    for (const job of jobs) {
      const finished = run(job).then(() => {
        running.delete(finished);
        fill();
      });
      running.add(finished);
    }
  }

  function fill(): void {
    if (taking || isStopped || !mayBeMore || roomLeft() <= 0) return;
    taking = take().then(() => {
      taking = null;
      fill();
    });
  }

  function look(): void {
    mayBeMore = true;
    fill();
  }

  const stopListening = bench.signals.listen([JOBS_TOPIC], look);
  const poll = setInterval(look, POLL_MS);
  look();

  return async () => {
    isStopped = true;
    stopListening();
    clearInterval(poll);
    await taking;
    await Promise.all(running);
  };
}
