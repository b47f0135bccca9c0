import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { z } from "zod";
import { ensureBuilt } from "../build/ensure.mjs";
import { startPostgres } from "../rig/postgres";
import { PEER_NAMES, preparePeers, ROOT } from "../rig/servers";
import { failuresOf } from "./judge/floor";
import { sceneOf } from "./scene";
import { soakBench } from "./soak-bench";
import { soakPeer } from "./soak-peer";
import { planKills } from "./trouble/disruptions";
import { copyWithoutResendGuard } from "./trouble/mutant";

const USAGE = "npm run soak -- [--seed 1] [--json] [--short] [--no-peers] [--no-resend-guard]";

/** Follow-ups, responses and changes make about a quarter more items than `letters`. */
const SIZES = {
  full: { letters: 2600, people: 24, kills: 24, databaseCrashes: 2, mostLost: 0.003 },
  // One unlucky kill can lose three sends on each account, and three are 0.6% of a run this short.
  short: { letters: 400, people: 8, kills: 6, databaseCrashes: 1, mostLost: 0.03 },
};

function readFlags() {
  const flag = { type: "boolean", default: false } as const;
  const seed = { type: "string", default: "1" } as const;
  try {
    const { values } = parseArgs({
      options: { seed, json: flag, short: flag, "no-peers": flag, "no-resend-guard": flag },
    });
    return { ...values, seed: z.coerce.number().int().parse(values.seed) };
  } catch {
    console.error(`Usage: ${USAGE}`);
    process.exit(2);
  }
}

const { seed, json, short, "no-peers": noPeers, "no-resend-guard": isMutant } = readFlags();
const peerNames = short || noPeers || isMutant ? [] : PEER_NAMES;
const size = SIZES[short ? "short" : "full"];
const scene = sceneOf(seed);
const load = { ...size, kills: planKills(scene.dice, size.kills, size.letters) };

await ensureBuilt();
if (peerNames.length > 0) preparePeers();
const postgres = await startPostgres();
const folder = mkdtempSync(join(tmpdir(), "bench-soak-"));

/** The servers end with this process. */
async function leave(code: number): Promise<never> {
  await postgres.stop();
  rmSync(folder, { recursive: true, force: true });
  process.exit(code);
}

for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => leave(130));
process.on("uncaughtException", (error) => {
  console.error(error);
  void leave(2);
});

const root = isMutant ? copyWithoutResendGuard(folder) : ROOT;
const figures = await soakBench(scene, { postgres, folder, root, people: size.people }, load);
if (peerNames.length > 0) console.error("Putting the peers through the same kills…");
const peers = await Promise.all(
  peerNames.flatMap((name) => [false, true].map((isGuarded) => soakPeer(name, isGuarded, postgres, load))),
);

const failed = failuresOf(figures, size.mostLost);
const report = {
  seed,
  resend_guard: !isMutant,
  failed,
  ...figures,
  peers: peers.length > 0 ? Object.fromEntries(peers) : null,
  seconds: Math.round(process.uptime()),
};
console.log(JSON.stringify(report, null, json ? 0 : 2));
await leave(failed.length > 0 ? 1 : 0);
