import { availableParallelism, cpus, totalmem } from "node:os";
import { parseArgs } from "node:util";
import { z } from "zod";
import { ensureBuilt } from "../build/ensure.mjs";
import { preparePeers } from "../rig/servers";
import { PARTS } from "./parts";
import { FULL, SMALL } from "./sizes";
import { setStage } from "./stage";

const USAGE = `npm run bench -- [--json] [--small] [--rounds 3] [--history 100000] [--only ${Object.keys(PARTS).join(",")}]`;

const Flags = z.object({
  json: z.boolean().default(false),
  small: z.boolean().default(false),
  rounds: z.coerce.number().int().min(1).default(3),
  history: z.coerce.number().int().min(1).default(100_000),
  only: z
    .string()
    .default(Object.keys(PARTS).join(","))
    .transform((names) => names.split(","))
    .pipe(z.array(z.enum(Object.keys(PARTS)))),
});

function readFlags(): z.infer<typeof Flags> {
  const text = { type: "string" } as const;
  const flag = { type: "boolean" } as const;
  try {
    return Flags.parse(
      parseArgs({ options: { json: flag, small: flag, rounds: text, history: text, only: text } }).values,
    );
  } catch {
    console.error(`Usage: ${USAGE}`);
    process.exit(2);
  }
}

const flags = readFlags();
const sizes = flags.small ? SMALL : FULL;
if (flags.only.includes("peers")) preparePeers();
await ensureBuilt();
const stage = await setStage();
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => stage.strike().then(() => process.exit(130)));

const report = {};
try {
  for (const name of flags.only) {
    Object.assign(report, await PARTS[name]?.(stage, { ...flags, sizes }));
    await stage.stopServers();
  }
} finally {
  await stage.strike();
}

const machine = {
  cpu: cpus()[0]?.model,
  cores: availableParallelism(),
  memory_gb: Math.round(totalmem() / 2 ** 30),
  node: process.version,
};
console.log(
  JSON.stringify(
    { ...report, rounds: flags.rounds, sizes, machine, seconds: Math.round(process.uptime()) },
    null,
    flags.json ? 0 : 2,
  ),
);
process.exit(0);
