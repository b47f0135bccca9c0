#!/usr/bin/env node
// The `the-bench` command, and `npm start`. It imports no package, because a fresh clone has none yet.
import { existsSync } from "node:fs";

// The published package comes built, and has no sources.
if (existsSync(new URL("build/ensure.mjs", import.meta.url))) {
  const { ensureBuilt } = await import("./build/ensure.mjs");
  await ensureBuilt();
}

// React and Next choose their builds by this as they load.
Object.assign(process.env, { NODE_ENV: "production", NEXT_TELEMETRY_DISABLED: "1" });
await import(new URL("../dist/cli.js", import.meta.url).href);
