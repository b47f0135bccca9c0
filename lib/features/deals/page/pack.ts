import { hash } from "node:crypto";
import type { Packed, Part } from "./parts";

/** A smaller value costs less to send again than to name. */
const LEAST_CHARACTERS = 120;

/** 132 bits, since an agent writes the letters and must not find two with one name. */
const nameOf = (part: Part): string => hash("sha256", JSON.stringify(part), "base64url").slice(0, 22);

const isLarge = (value: unknown): boolean => (JSON.stringify(value)?.length ?? 0) >= LEAST_CHARACTERS;

/** `value` in parts, but for those that the page has. */
export function pack(value: object, have: readonly string[] = []): Packed {
  const had = new Set(have);
  const parts: Packed["parts"] = {};

  function split(whole: unknown): Part {
    if (typeof whole !== "object" || whole === null) return [whole, []];
    const links: string[] = [];
    const entries = Object.entries(whole).map(([key, own]) => {
      if (!isLarge(own)) return [key, own];
      links.push(key);
      return [key, add(own)];
    });
    return [Array.isArray(whole) ? entries.map(([, own]) => own) : Object.fromEntries(entries), links];
  }

  function add(whole: unknown): string {
    const part = split(whole);
    const name = nameOf(part);
    if (!had.has(name)) parts[name] = part;
    return name;
  }

  return { root: add(value), parts };
}
