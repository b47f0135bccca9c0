import { statfsSync } from "node:fs";

/** A new file of the write-ahead log takes 16 MB at once. */
const LEAST_FREE_BYTES = 20 * 1024 * 1024;

/** PGlite does not survive a log that it cannot write, so it is not let near a full disk. What is written goes to the log too. */
export function hasRoom(folder: string, bytes = 0): boolean {
  const { bavail, bsize, blocks } = statfsSync(folder);
  // Some network and virtual file systems give no sizes at all.
  return blocks === 0 || bavail * bsize >= LEAST_FREE_BYTES + 2 * bytes;
}

export const diskFull = (folder: string) => `The disk that holds ${folder} is full. Free some room on it.`;
