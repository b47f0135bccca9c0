import { appendFile, mkdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { CannotDo } from "../writer";

export interface Budget {
  /** Throws once the job has had its tokens. The call that passes the cap is the last. */
  check(): void;
  spend(tokens: number): Promise<void>;
}

const UNLIMITED: Budget = { check() {}, async spend() {} };

/** Each job's budget. What is spent is kept in a file, so that a restart gives nothing back. */
export async function openBudgets(dataDir: string, cap?: number | null): Promise<(jobId: string) => Budget> {
  if (!cap) return () => UNLIMITED;
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  const file = join(dataDir, "herald-tokens.txt");
  const spent = new Map<string, number>();
  const add = (jobId: string, tokens: number) => spent.set(jobId, (spent.get(jobId) ?? 0) + tokens);
  for (const [, jobId = "", tokens] of (await readFile(file, { encoding: "utf8", flag: "a+" })).matchAll(
    /(\S+) (\d+)/g,
  ))
    add(jobId, Number(tokens));

  return (jobId) => ({
    check() {
      if ((spent.get(jobId) ?? 0) >= cap)
        throw new CannotDo("I have used up what the operator lets me spend on one job.");
    },
    spend(tokens) {
      add(jobId, tokens);
      return appendFile(file, `${jobId} ${tokens}\n`);
    },
  });
}
