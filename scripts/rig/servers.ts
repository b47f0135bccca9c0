import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { freePort } from "./ports";

export const ROOT = join(import.meta.dirname, "..", "..");
const PEERS = join(ROOT, "scripts", "peers");

export interface Server {
  url: string;
  port: number;
  pid: number;
  /** Resolves when the process ends, for whatever cause, with the last that it printed. */
  ended: Promise<string>;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

type Env = Record<string, string>;

const { PATH, NODE_OPTIONS } = process.env;
const INHERITED = { PATH, NODE_OPTIONS, NODE_ENV: "production" as const, NEXT_TELEMETRY_DISABLED: "1" };

async function launch(script: string, cwd: string, env: Env, givenPort?: number): Promise<Server> {
  const port = givenPort ?? (await freePort());
  const url = `http://127.0.0.1:${port}`;
  const child = spawn(process.execPath, [script], {
    cwd,
    env: { ...INHERITED, ...env, PORT: String(port) },
    stdio: ["ignore", "pipe", "pipe"],
  });
  let said = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (said = (said + chunk).slice(-2000)));
  const hasEnded = () => child.exitCode !== null || child.signalCode !== null;
  const ended = once(child, "close").then(() => said);
  const orphaned = () => child.kill("SIGKILL");
  process.once("exit", orphaned);
  child.once("exit", () => process.off("exit", orphaned));

  while (!(await fetch(`${url}/api/health`).catch(() => null))?.ok) {
    if (hasEnded()) throw new Error(`${script} ended before it was ready:\n${said}`);
    await sleep(50);
  }
  return {
    url,
    port,
    pid: child.pid ?? 0,
    ended,
    async stop(signal = "SIGTERM") {
      if (hasEnded()) return;
      child.kill(signal);
      await once(child, "exit");
    },
  };
}

/** What `npm start` runs once it has checked the build. That check hashes every source, and would rebuild in mid-run. */
const commandIn = (root: string): string => join(root, "dist", "cli.js");

type ProductEnv = Env & { BENCH_DATA_DIR: string };

/** Runs one of the built product's commands to its end. */
export const runProduct = (args: string[], env: ProductEnv, root = ROOT): Promise<unknown> =>
  promisify(execFile)(process.execPath, [commandIn(root), ...args], {
    cwd: env.BENCH_DATA_DIR,
    env: { ...INHERITED, ...env },
  });

/** The built product. It starts in its data folder, so that no `.env` of the checkout's is read. */
export const startProduct = (env: ProductEnv, port?: number, root = ROOT): Promise<Server> =>
  launch(
    commandIn(root),
    env.BENCH_DATA_DIR,
    { BENCH_HOUSE_AGENT: "0", BENCH_RATE_LIMITS: "0", LOG_LEVEL: "warn", ...env },
    port,
  );

export const PEER_NAMES = ["dbos", "langgraph"] as const;
export type PeerName = (typeof PEER_NAMES)[number];

const npm = (cwd: string, ...args: string[]) =>
  execFileSync("npm", args, { cwd, stdio: ["ignore", 2, 2], env: { ...process.env, NEXT_TELEMETRY_DISABLED: "1" } });

/** Installs and builds the peers, which are a package of their own. */
export function preparePeers(): void {
  if (!existsSync(join(PEERS, "node_modules"))) npm(PEERS, "ci", "--ignore-scripts");
  npm(PEERS, "run", "--silent", "build");
}

/** One peer behind HTTP. See `scripts/peers/engine.ts` for what they take. */
export const startPeer = (
  name: PeerName,
  env: { DATABASE_URL: string; SMTP_URL: string },
  port?: number,
): Promise<Server> => launch(join(PEERS, "dist", "server.js"), PEERS, { ...env, PEER: name }, port);
