import { mkdirSync, rmSync, statSync, utimesSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { inRoot } from "./root.mjs";

const LOCK = inRoot(".build-lock");
/** The holder touches the lock each second, so one this old was left by a process that was killed. */
const STALE_MS = 20_000;

const release = () => rmSync(LOCK, { recursive: true, force: true });

function take() {
  const touched = statSync(LOCK, { throwIfNoEntry: false })?.mtimeMs;
  if (touched && Date.now() - touched > STALE_MS) release();
  try {
    mkdirSync(LOCK);
    return true;
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code === "EEXIST") return false;
    throw error;
  }
}

/**
 * Does `work` while no other process installs or builds in this checkout.
 * @param {() => Promise<void>} work
 */
export async function alone(work) {
  while (!take()) await sleep(200 + Math.random() * 300);
  const touch = setInterval(() => utimesSync(LOCK, new Date(), new Date()), 1000);
  process.once("exit", release);
  try {
    await work();
  } finally {
    clearInterval(touch);
    process.off("exit", release);
    release();
  }
}
