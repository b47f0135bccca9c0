// Fails when db/schema has a change that no migration in sql/ makes.
import { execFileSync } from "node:child_process";
import { cpSync, rmSync } from "node:fs";

const COPY = "node_modules/.cache/the-bench/sql";

rmSync(COPY, { recursive: true, force: true });
cpSync("sql", COPY, { recursive: true });
const args = ["drizzle-kit", "generate", "--dialect", "postgresql", "--schema", "db/schema", "--out", COPY];
const isCurrent = execFileSync("npx", args, { encoding: "utf8" }).includes("No schema changes");

console.log(isCurrent ? "sql/ matches db/schema." : "db/schema has changed. Run `npx drizzle-kit generate`.");
process.exitCode = isCurrent ? 0 : 1;
