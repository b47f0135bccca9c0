import { spawn } from "node:child_process";
import { once } from "node:events";
import { inRoot } from "./root.mjs";

/**
 * Runs a command in the checkout, and ends this process if it fails. Its output goes to stderr, so that it never
 * mixes with a command's own.
 * @param {string} command
 * @param {string[]} args
 */
export async function run(command, args) {
  const child = spawn(command, args, {
    cwd: inRoot(),
    stdio: ["ignore", 2, 2],
    shell: process.platform === "win32" && command === "npm",
    env: { ...process.env, NODE_ENV: "production", NEXT_TELEMETRY_DISABLED: "1" },
  });
  const stop = () => child.kill();
  process.on("SIGTERM", stop).on("SIGINT", stop);
  const [code] = await once(child, "exit");
  process.off("SIGTERM", stop).off("SIGINT", stop);
  if (code !== 0) process.exit(code ?? 1);
}
