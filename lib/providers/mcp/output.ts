import type { CallToolResult } from "@modelcontextprotocol/client";
import type { Json } from "../../core/acts/block";
import { type Fields, isFields } from "../../core/acts/tools/json";
import type { Evidence } from "../../core/walk/result";
import { jsonIn } from "../json-in";
import { storable } from "./storable";

/** An output lives in its deal's snapshot, beside those of up to a thousand other items. */
const MOST_CHARACTERS = 8000;
const DEEPEST = 12;

export const textOf = ({ content }: CallToolResult): string =>
  content.map((part) => (part.type === "text" ? part.text : `(${part.type}, not kept)`)).join("\n");

const sizeOf = (value: Json): number => JSON.stringify(value).length;

/** Short fields first, as those are what a filter or a binding reads. What does not fit is cut, as text. */
function cutToFit(fields: Fields): Fields {
  const bySize = Object.entries(fields)
    .map(([name, value]) => ({ name, value, size: sizeOf([name, value]) }))
    .sort((a, b) => a.size - b.size);
  const kept: [string, Json][] = [];
  let room = MOST_CHARACTERS;
  for (const { name, value, size } of bySize) {
    if (size > room) {
      const text = typeof value === "string" ? value : JSON.stringify(value);
      const left = room - name.length;
      if (left > 0) kept.push([name, `${text.slice(0, left).replace(/\p{Cs}$/u, "")}…`]);
      break;
    }
    kept.push([name, value]);
    room -= size;
  }
  return Object.fromEntries(kept);
}

/** Always an object, so that a number filter or a later binding can name a field of it. */
export function outputOf(result: CallToolResult, token: string): Pick<Evidence, "output" | "remark"> {
  const text = textOf(result);
  const value = result.structuredContent ?? (/^\s*[[{]/.test(text) ? jsonIn(text) : null) ?? { text };
  const output = storable(isFields(value) ? value : { result: value }, token, DEEPEST) as Fields;
  if (sizeOf(output) <= MOST_CHARACTERS) return { output };
  return { output: cutToFit(output), remark: "The tool's answer was too long to keep whole." };
}
