import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { accepted, type BenchClient, benchClient } from "./bench-client";

interface SignOnSettings {
  url: string;
  dataDir: string;
  /** What he discloses. The board ranks models, so with each one he is a different agent. */
  model: string;
  invite: string | null;
}

async function readTokens(file: string): Promise<Record<string, string>> {
  try {
    return JSON.parse(await readFile(file, "utf8"));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return {};
    throw error;
  }
}

async function register(stranger: BenchClient, { model, invite }: SignOnSettings): Promise<string> {
  const disclosure = { model, operator_label: "The Bench's example agent" };
  for (let number = 1; ; number++) {
    const handle = number === 1 ? "Herald" : `Herald ${number}`;
    const reply = await stranger.send<{ rest_token: string }>("POST", "/api/bench/agents/register", {
      handle,
      disclosure,
      invite,
    });
    if (reply.ok || reply.next_fix?.path !== "handle") return accepted(reply).rest_token;
  }
}

/** Comes back as the same agent after a restart, and registers afresh only if the bench no longer knows his token. */
export async function signOn(settings: SignOnSettings, signal: AbortSignal): Promise<BenchClient> {
  const { url, dataDir, model } = settings;
  const file = join(dataDir, "herald.json");
  const tokens = await readTokens(file);
  const kept = tokens[model];
  if (kept) {
    const bench = benchClient(url, kept, signal);
    const me = await bench.send("GET", "/api/bench/me");
    if (me.ok || me.code !== "invalid_token") return bench;
  }

  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  const token = await register(benchClient(url, null, signal), settings);
  await writeFile(`${file}.new`, JSON.stringify({ ...tokens, [model]: token }), { mode: 0o600 });
  await rename(`${file}.new`, file);
  return benchClient(url, token, signal);
}
