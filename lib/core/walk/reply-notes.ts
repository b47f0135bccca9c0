import { z } from "zod";
import type { Words } from "../acts/block";
import { memoized } from "../memoized";
import { asksOnReplies, readsYesOrNo } from "./collected";
import type { Deal, Reply } from "./deal";
import type { Ask } from "./planned-step";
import { valueSchema } from "./value-schema";

export const ReadsAs = z.enum(["yes", "no", "neither"]).describe("Whether their reply is a yes, a no, or neither.");

const schemaOf = memoized((ask: Ask) => valueSchema(ask, []).nullish().describe(ask.label));

/** Each value is optional, and one that is left blank says nothing. */
export function valuesSchema(asks: readonly Ask[]) {
  const fields = asks.map((ask) => [ask.name, schemaOf(ask)] as const);
  return z.strictObject(Object.fromEntries(fields)).describe("What their reply says. Leave null what it does not.");
}

/** What the agent notes of a reply, whether it answers or dismisses it. What a later step needs is a blank in the form. */
export function notesForm(
  deal: Deal,
  { step }: Pick<Reply, "step">,
): { key: string; fields(): z.ZodRawShape; blanks: Words } {
  const asks = asksOnReplies(deal, step);
  const asksOutright = readsYesOrNo(deal, step) && !asks.some(({ kind }) => kind === "yes_no");
  return {
    key: JSON.stringify(asks),
    fields: () => ({ reads_as: ReadsAs.optional(), ...(asks.length > 0 && { values: valuesSchema(asks).optional() }) }),
    blanks: {
      ...(asksOutright && { reads_as: "" }),
      ...(asks.length > 0 && { values: Object.fromEntries(asks.map(({ name }) => [name, null])) }),
    },
  };
}
