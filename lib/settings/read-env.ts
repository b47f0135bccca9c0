import { existsSync, readFileSync } from "node:fs";
import { parse } from "dotenv";
import type { Env } from "./check-values";

/** The environment, over the `.env` file. A variable that is set but empty still wins, and so means the default. */
export function readEnv(file = ".env", environment: Env = process.env): Env {
  return { ...(existsSync(file) ? parse(readFileSync(file)) : {}), ...environment };
}
