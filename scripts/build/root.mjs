import { join } from "node:path";

/** @param {string[]} parts */
export const inRoot = (...parts) => join(import.meta.dirname, "..", "..", ...parts);
