import { existsSync, readFileSync } from "node:fs";
import { inRoot } from "./root.mjs";
import { run } from "./run.mjs";

/** @param {string} file */
const readJson = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {});

/** Whether each package that we name is there, at the version in the lock file. Running a build needs no tools. */
export function isInstalled({ tools = true } = {}) {
  const { dependencies, devDependencies } = readJson(inRoot("package.json"));
  const { packages } = readJson(inRoot("package-lock.json"));
  return Object.keys({ ...dependencies, ...(tools && devDependencies) }).every(
    (name) =>
      readJson(inRoot("node_modules", name, "package.json")).version === packages[`node_modules/${name}`].version,
  );
}

export async function install() {
  console.error("Installing the packages…");
  const flags = ["--include=dev", "--no-save", "--global=false", "--ignore-scripts", "--no-audit", "--no-fund"];
  await run("npm", ["install", ...flags]);
}
