import type { z } from "zod";
import { type Fault, type Refusal, type RefusalCode, refuseFaults } from "./refusal";

const MOST_FAULTS = 100;

function faultOf(issue: z.core.$ZodIssue): Fault {
  const path = issue.path.join(".");
  const isMissing = issue.code === "invalid_type" && issue.message.endsWith("received undefined");
  return { path, say: isMissing ? `${path || "The body"} is missing.` : `${path || "The body"}: ${issue.message}` };
}

/** Reads `input` with a schema, or refuses it with every fault at once. */
export function readWith<T>(schema: z.ZodType<T>, input: unknown, code: RefusalCode = "invalid_body"): T | Refusal {
  const read = schema.safeParse(input);
  return read.success ? read.data : refuseFaults(code, read.error.issues.slice(0, MOST_FAULTS).map(faultOf));
}
