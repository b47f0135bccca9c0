import { z } from "zod";

// A step as a plan fixes it. These values never change after signing, and are parsed when they are read back.

const SlotKind = z.enum(["who", "give", "choose", "connect", "do"]);
export type SlotKind = z.infer<typeof SlotKind>;
const StepKind = z.enum(["signed", ...SlotKind.options, "work", "act", "wait", "finish"]);
export type StepKind = z.infer<typeof StepKind>;

export const Pace = z.enum(["one_at_a_time", "all_at_once", "after_each"]);
export type Pace = z.infer<typeof Pace>;
export const ResultWord = z.enum(["done", "not_done", "replied", "no_reply", "yes", "no"]);
export type ResultWord = z.infer<typeof ResultWord>;
/** What a `choose` step makes of each card that it offered. */
export const ChoiceWord = z.enum(["chosen", "not_chosen"]);
export type ChoiceWord = z.infer<typeof ChoiceWord>;
export type Outcome = ResultWord | ChoiceWord;
export const Weekday = z.enum(["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]);
export type Weekday = z.infer<typeof Weekday>;

const [text, texts, number] = [z.string().optional(), z.array(z.string()).optional(), z.number().optional()];

export const Repeats = z.object({
  cadence: z.enum(["for_each", "daily", "weekly", "each_time"]),
  /** `"who"` is the nearest earlier `who` step. On an each-time step, the step whose replies it watches. */
  of_step: z.union([z.number(), z.literal("who")]).optional(),
  times: number,
  days: number,
  /** "09:30", in the person's time. */
  at: text,
  /** weekly */
  weekday: Weekday.optional(),
  on: z.enum(["reply", "upload"]).optional(),
  pace: Pace.optional(),
  until: z.object({ outcome: ResultWord, count: number, after_days: number }).optional(),
});
export type Repeats = z.infer<typeof Repeats>;

/** Has either `outcome`, or `field` with `below` or `at_least`. */
export const OnlyIf = z.object({
  step: z.number(),
  outcome: z.enum([...ResultWord.options, ...ChoiceWord.options]).optional(),
  after_days: number,
  field: text,
  below: number,
  at_least: number,
});
export type OnlyIf = z.infer<typeof OnlyIf>;

export const Ask = z.object({
  name: z.string(),
  label: z.string(),
  kind: z.enum(["text", "number", "yes_no", "choice", "file", "link"]),
  options: texts,
  optional: z.boolean().optional(),
  /** A file ask that takes several files. */
  many: z.boolean().optional(),
});
export type Ask = z.infer<typeof Ask>;

export const StepTerms = z.object({
  hand_over_line: text,
  work_line: text,
  need_line: text,
  declared_odds: number,
  line_item_amount: number,
  /** work */
  proof: z.enum(["text", "link", "number", "file", "cards"]).optional(),
  /** work: what each card fills. who: the columns that each row brings. */
  fields: texts,
  /** who: the fewest people to pick, when the plan names a number. */
  count: number,
  /** who: the contacts that start out ticked. */
  ticked: texts,
  /** give */
  asks: z.array(Ask).optional(),
  /** choose: the answer's name, and its options or the step whose cards they are. With neither, the agent files them. */
  name: text,
  options: texts,
  of_step: number,
  /** connect */
  channel: text,
  /** do */
  do_ask: z.object({ link: z.string(), cost_cents: number, cost_note: text, paste: text }).optional(),
  /** act: always set, such as `email.send`. */
  tool: text,
  reaches: z.enum(["each", "together", "found"]).optional(),
  /** act: what to note from the replies. */
  collect: z.array(Ask).optional(),
  /** act: marks a step that "one more message" added. No form can write it. */
  more: z.object({ by: z.enum(["agent", "person"]), after_days: z.number(), unless_reply: z.boolean() }).optional(),
  /** wait */
  wait: z.object({ days: z.number(), for: z.literal("reply").optional() }).optional(),
});
export type StepTerms = z.infer<typeof StepTerms>;

/** Step numbers in `repeats`, `only_if` and `terms.of_step` count from 1 within the list that holds the step. */
export const PlannedStep = z.object({
  kind: StepKind,
  title: z.string(),
  terms: StepTerms,
  repeats: Repeats.nullable(),
  only_if: OnlyIf.nullable(),
});
export type PlannedStep = z.infer<typeof PlannedStep>;
