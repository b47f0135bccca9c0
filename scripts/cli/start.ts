import { join } from "node:path";
import { collectDefaultMetrics } from "prom-client";
import type { OpenBench } from "../../lib/platform/open-bench";
import type { Settings } from "../../lib/platform/settings/settings";
import { hireHerald } from "../server/hire-herald";
import { runBench } from "../server/run-bench";
import { webHandler } from "../server/web-handler";
import { workerHandler } from "../server/worker-handler";

/** Past this, a send that still hangs is left in doubt: its attempt is committed, so it will not go twice. */
const MOST_STOP_MS = 25_000;

function announce({ role, url, smtpUrl }: Settings): void {
  console.log(role === "worker" ? `The Bench's worker is running for ${url}` : `The Bench is at ${url}`);
  if (!smtpUrl) console.log(`No mail leaves this machine. Sign-in codes and letters show at ${url}/mailbox`);
}

function untilSignalled(): Promise<unknown> {
  return new Promise((resolve) => {
    // It keeps listening, because npm passes on a signal that the whole process group has already had.
    process.on("SIGTERM", resolve).on("SIGINT", resolve);
    // `npx` gives its signal to a shell between us, which dies without passing it on.
    const parent = process.ppid;
    if (process.env.npm_command === "exec") setInterval(() => process.ppid === parent || resolve(null), 250);
  });
}

/** Loaded late, so that a worker never loads Next. */
async function pagesHandler(bench: OpenBench) {
  const { openPages } = await import("../server/pages");
  const { host, port } = bench.settings;
  // This runs from its bundle in `dist/`.
  return webHandler(bench, await openPages({ root: join(import.meta.dirname, ".."), host, port, dev: false }));
}

/** Runs the bench until a signal tells it to stop. */
export async function start(settings: Settings): Promise<void> {
  const signalled = untilSignalled();
  const handlerFor = settings.role === "worker" ? workerHandler : pagesHandler;
  const { bench, stop } = await runBench(settings, handlerFor);
  process.on("unhandledRejection", (err) => bench.log.error({ err }, "a promise failed with nobody waiting on it"));
  collectDefaultMetrics({ register: bench.metrics });
  const herald = hireHerald(bench);
  announce(settings);

  await signalled;
  bench.log.info("stopping");
  setTimeout(() => {
    bench.log.warn("stopped with work still in flight");
    process.exit(1);
  }, MOST_STOP_MS);
  await herald?.stop();
  await stop();
}
