/*
 * A page's data travels in parts, each named by a hash of what it holds. The page says which it has, and gets only the
 * others, so a read costs what has changed and the server remembers nothing. Browsers import this file.
 */

/** A value, and the keys under which it holds the name of another part in place of that part. */
export type Part = [value: unknown, links: string[]];

export interface Packed {
  root: string;
  parts: Record<string, Part>;
}

/** A whole value, with all the parts that it is made of and no others. */
export interface Copy<Value> {
  value: Value;
  parts: Record<string, Part>;
}

export function unpack<Value>({ root, parts: sent }: Packed, had: Record<string, Part> = {}): Copy<Value> {
  const parts: Record<string, Part> = {};

  function whole(name: string): unknown {
    const part = sent[name] ?? had[name];
    if (!part) throw new Error(`The part ${name} was neither sent nor had.`);
    parts[name] = part;
    const [value, links] = part;
    if (links.length === 0) return value;
    const linked = new Set(links);
    const entries = Object.entries(value as object).map(([key, own]) => [key, linked.has(key) ? whole(own) : own]);
    return Array.isArray(value) ? entries.map(([, own]) => own) : Object.fromEntries(entries);
  }

  return { value: whole(root) as Value, parts };
}
