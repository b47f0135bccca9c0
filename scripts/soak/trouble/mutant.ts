import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../rig/servers";

/** The resend guard, as it reads in the built server, and what stands in its place. */
const PATCHES = [
  // An attempt that a crash left with no result counts as one that was never handed over.
  {
    guard: "await takeOverAttempt(bench, delivery.outgoing)",
    without: '{ outcome: "failed", kind: "transient", reason: "no word came back" }',
  },
  // A send whose acknowledgement was lost counts as one that did not go.
  { guard: "if (mayHaveGone(failure))", without: "if (false)" },
];

const SHARED = ["node_modules", ".next", "public", "sql", "package.json", "next.config.ts"];

/** Fills `folder` with a copy of the built server that has no resend guard. The build itself is left alone. */
export function copyWithoutResendGuard(folder: string): string {
  cpSync(join(ROOT, "dist"), join(folder, "dist"), { recursive: true });
  for (const path of SHARED) symlinkSync(join(ROOT, path), join(folder, path));

  const files = readdirSync(join(folder, "dist")).map((name) => join(folder, "dist", name));
  for (const { guard, without } of PATCHES) {
    const [file, ...others] = files.filter((one) => readFileSync(one, "utf8").includes(guard));
    if (!file || others.length > 0) throw new Error(`The build should have \`${guard}\` in exactly one file.`);
    writeFileSync(file, readFileSync(file, "utf8").replace(guard, without));
  }
  return folder;
}
