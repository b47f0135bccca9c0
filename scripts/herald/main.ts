import { homedir } from "node:os";
import { join } from "node:path";
import { pino } from "pino";
import { startHerald } from "./start";

const USAGE = `Runs Herald, the example agent, against any bench.

  npm run herald -- <the bench's address>

  BENCH_AGENT_INVITE   the bench's code for new agents, if it asks for one
  HERALD_MODEL_URL     an OpenAI-compatible endpoint, with HERALD_MODEL and, if needed, HERALD_MODEL_KEY
  HERALD_DATA_DIR      where he keeps his tokens (default: ~/.the-bench-herald)`;

const { BENCH_AGENT_INVITE, HERALD_DATA_DIR, HERALD_MODEL, HERALD_MODEL_KEY, HERALD_MODEL_URL } = process.env;
const address = process.argv[2] ?? "";

if (!/^https?:\/\//.test(address) || !URL.canParse(address) || !HERALD_MODEL !== !HERALD_MODEL_URL) {
  console.error(USAGE);
  process.exit(address === "--help" ? 0 : 2);
}

const { origin } = new URL(address);
const herald = startHerald({
  url: origin,
  // A folder for each bench, so that none is ever shown another's token.
  dataDir: join(HERALD_DATA_DIR || join(homedir(), ".the-bench-herald"), encodeURIComponent(origin)),
  model:
    HERALD_MODEL_URL && HERALD_MODEL
      ? { url: HERALD_MODEL_URL, name: HERALD_MODEL, key: HERALD_MODEL_KEY || null }
      : null,
  invite: BENCH_AGENT_INVITE || null,
  log: pino({ serializers: { err: (error: Error) => error.message } }),
});
process.once("SIGINT", herald.stop).once("SIGTERM", herald.stop);
