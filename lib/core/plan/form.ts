import { z } from "zod";
import { CHANNEL_WORDS, TOOL_NAMES } from "../acts/blocks";
import { LIMITS } from "../limits";
import { oneLine, WebLink, words } from "../text";
import { ChoiceWord, Pace, ResultWord, Weekday } from "../walk/planned-step";

const WORK_VERBS = ["finds", "prepares", "does", "checks", "confirms", "reviews", "buys"] as const;
const ACT_VERBS = ["emails", "texts", "calls", "meeting", "books", "posts"] as const;
const SLOT_VERBS = ["who", "gives", "chooses", "connects"] as const;

export const RESULT_WORDS = ResultWord.options;
export const TOOLS = [...TOOL_NAMES, "mcp:<server>/<tool>"];
export const CHANNELS = [...Object.keys(CHANNEL_WORDS).filter((name) => CHANNEL_WORDS[name]?.account), "mcp:<server>"];
const MOST_ASKS = 8;
export const NAME_LENGTH = 64;

const SERVER = "[\\w.-]{1,64}";
const TOOL = new RegExp(`^(${TOOL_NAMES.join("|").replaceAll(".", "\\.")}|mcp:${SERVER}/[\\w./-]{1,128})$`);
const CHANNEL = new RegExp(`^(${CHANNELS.slice(0, -1).join("|")}|mcp:${SERVER})$`);

const Line = words(1000);
const Odds = z.number().min(0).max(1);
const Cents = z.int().min(0).max(99_999_999);
const Days = z.int().min(1).max(LIMITS.planDays);
const Window = z.int().min(0).max(LIMITS.planDays);
const Items = z.int().min(1).max(LIMITS.itemsInStep);
const StepNumber = z.int().min(1);

/** Names become keys of answers and cards, so none may be a key that every object has already. */
const Name = oneLine(NAME_LENGTH).refine((name) => !(name in Object.prototype), "That name is taken. Use another.");

const distinct = (item: z.ZodString, most: number) =>
  z
    .array(item)
    .max(most)
    .refine((items) => new Set(items).size === items.length, "It has the same entry twice. Take one out.");

const Options = distinct(oneLine(LIMITS.note), 100);

const AskForm = z.strictObject({
  name: Name.optional().describe("The answer's key in the_person_said. By default it is made from the label."),
  label: Line.optional().describe("The question that the person reads."),
  kind: z.enum(["text", "number", "yes_no", "choice", "file", "link"]).optional(),
  options: Options.optional().describe("For a choice."),
  optional: z.boolean().optional().describe("The person may leave it out."),
  many: z.boolean().optional().describe("For a file: the person may give several."),
});

const Asks = z.array(z.union([Line, AskForm])).max(MOST_ASKS);

const RepeatsForm = z.strictObject({
  cadence: z.enum(["for_each", "daily", "weekly", "each_time"]).optional().describe("The default is for_each."),
  of_step: z
    .union([StepNumber, z.literal("who")])
    .optional()
    .describe('The list: "who" for the people picked, or an earlier step. On each_time, the step that is watched.'),
  times: Items.optional().describe("On for_each, in place of a list: the numbers 1 to this."),
  days: Days.optional().describe("How long a daily, weekly or each_time step runs."),
  at: z.iso.time({ precision: -1 }).optional().describe('On daily and weekly: the time of day, such as "09:30".'),
  weekday: Weekday.optional().describe("On weekly: the day of the week."),
  on: z.enum(["reply", "upload"]).optional().describe("What sets an each_time step off."),
  pace: Pace.optional().describe("How approvals come."),
  until: z
    .strictObject({ outcome: ResultWord, count: Items.optional(), after_days: Window.optional() })
    .optional()
    .describe("Ends the list early, once `count` of its items came out this way."),
});

const OnlyIfForm = z.strictObject({
  step: StepNumber.describe("The earlier step that is read."),
  outcome: z
    .enum([...RESULT_WORDS, ...ChoiceWord.options])
    .optional()
    .describe("chosen and not_chosen read a choice among cards, card by card."),
  after_days: Window.optional().describe("How long to wait for that outcome, from each item's own send."),
  field: Name.optional().describe("In place of an outcome: a number to compare with `below` or `at_least`."),
  below: z.number().optional(),
  at_least: z.number().optional(),
});

export const StepForm = z.strictObject({
  verb: z.enum([...WORK_VERBS, ...ACT_VERBS, "waits", ...SLOT_VERBS]),
  who: z.enum(["agent", "person"]).optional().describe("Whose step it is. The default is agent."),
  do_line: words(LIMITS.note)
    .optional()
    .describe("What happens: the step's title. A wait or a person's slot needs none."),
  hand_over_line: Line.optional().describe("What comes out."),
  work_line: Line.optional().describe("How it is made."),
  need_line: Line.optional().describe('What you need from the person. Like every line, they read it: call them "you".'),
  declared_odds: Odds.optional(),
  proof: z.enum(["text", "link", "number", "file", "cards"]).optional().describe("What a work step hands over."),
  fields: distinct(Name, 30)
    .optional()
    .describe("What each card holds; the first is its label. On who: the columns that you need about each person."),
  count: Items.optional().describe("On who: the fewest people to pick."),
  ask: Asks.optional().describe("Questions for the person. A bare string asks for text."),
  collect: Asks.optional().describe("On a step that sends: what you will note from each reply."),
  name: Name.optional().describe("On chooses: the answer's key in the_person_said."),
  options: Options.optional().describe("On chooses: what is chosen from."),
  of_step: StepNumber.optional().describe("On chooses, in place of options: the step whose cards are chosen from."),
  channel: z
    .string()
    .regex(CHANNEL)
    .optional()
    .describe(`On connects: ${CHANNELS.join(", ")}.`),
  do_ask: z
    .strictObject({
      link: WebLink,
      cost_cents: Cents.optional(),
      cost_note: words(LIMITS.note).optional(),
      paste: Name.optional().describe("The name of a value that the person brings back."),
    })
    .optional()
    .describe("On does: something that only the person can do, at this link."),
  tool: z
    .string()
    .regex(TOOL)
    .optional()
    .describe(`Makes it an act step: ${TOOLS.join(", ")}.`),
  reaches: z
    .enum(["each", "together", "found"])
    .optional()
    .describe("each: one message an item. together: one email to all who are picked. found: somebody you find."),
  wait: z.strictObject({ days: Days, for: z.literal("reply").optional() }).optional(),
  repeats: RepeatsForm.optional(),
  only_if: OnlyIfForm.optional(),
  line_item_amount: Cents.optional().describe("Cents of the price that are paid when this step closes."),
});

export const PlanForm = z.strictObject({
  overview: words(2000).describe("The plan in a sentence or two."),
  odds: Odds.describe("Your chance of delivering, from 0 to 1."),
  span_days: Days.describe("The days from signing to the finish."),
  steps: z.array(StepForm).min(1).max(LIMITS.planSteps).describe("Step numbers count from 1 in this list."),
});

/** A new way on for a deal that is under way. */
export const RevisionForm = z.strictObject({
  why: words(2000).describe("What changes and why, for the person to read."),
  steps: z
    .array(StepForm)
    .max(LIMITS.planSteps)
    .describe(
      "They replace every upcoming step but the finish. Numbers are the deal's own: the first takes that of the first upcoming step.",
    ),
  span_days: Days.optional().describe("Only to move the finish date: the days from signing to the finish."),
});

export type PlanForm = z.infer<typeof PlanForm>;
export type AskForm = z.infer<typeof AskForm>;

/** A form as it was sent and is kept. It may hold anything. */
export type RawForm = Record<string, unknown>;

type Sound<T> = T extends unknown[] ? T : T extends object ? { [Key in keyof T]?: Sound<T[Key]> } : T;

/** What is left of a step once its faulty fields are taken out, so any field may be missing. */
export type FormStep = Sound<z.infer<typeof StepForm>>;
export type Form = Partial<Omit<PlanForm, "steps">> & { why?: string; steps: FormStep[] };

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const FORM_SCHEMA = z.toJSONSchema(PlanForm);

export const EXAMPLE_PLAN: PlanForm = {
  overview: "Ask each guest to dinner, then remind anyone who has not answered.",
  odds: 0.75,
  span_days: 10,
  steps: [
    { verb: "who", who: "person", count: 2 },
    { verb: "emails", do_line: "Ask each guest to dinner", ask: [{ name: "evening", label: "Which evening?" }] },
    {
      verb: "emails",
      do_line: "Remind anyone who has not answered",
      repeats: { cadence: "for_each", of_step: 2 },
      only_if: { step: 2, outcome: "no_reply", after_days: 3 },
    },
  ],
};
