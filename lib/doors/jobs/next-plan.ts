import { z } from "zod";
import { EXAMPLE_PLAN, PlanForm, StepForm } from "../../core/plan/form";
import { review } from "../../core/plan/review";
import { isRefusal } from "../../core/refusal";
import { readDraft } from "../../features/market/drafts/read-draft";
import type { Bench } from "../../platform/bench";
import { inSlices } from "../../platform/in-slices";
import { actionFor } from "../action";
import { putDraft } from "../plans/draft";
import { fileCall } from "../plans/file-plan";
import { fitted, type Next } from "./fit";

const MOST_PROBLEMS = 5;

/** The fields that most plans need. The draft's own reply has the whole schema. */
const ShortForm = z.object({
  kind: z.literal("plan"),
  form: PlanForm.extend({
    steps: z
      .array(
        StepForm.pick({
          verb: true,
          do_line: true,
          count: true,
          fields: true,
          ask: true,
          wait: true,
          collect: true,
          repeats: true,
          only_if: true,
        }).loose(),
      )
      .min(1),
  }),
});

const BLANK = { overview: "", odds: null, span_days: null, steps: [{ verb: "", do_line: "" }] };

/** Write the plan, mend it, or file it, as its draft stands. */
export async function nextPlan(
  bench: Bench,
  agentId: string,
  wantId: string,
  person_name: string,
): Promise<Next | null> {
  const draft = await bench.transact((tx) => readDraft(tx, { agentId, wantId }));
  if (isRefusal(draft)) return null;
  const { selection, form } = draft;
  const { plan, problems, notes } = await inSlices(review(form ?? {}, selection));
  const write = actionFor(
    putDraft,
    { target_id: wantId },
    { template: { kind: "plan", form: form ?? BLANK }, schema: ShortForm, result: "" },
  );
  const short = { ...write, endpoint: `${write.endpoint}?short=1`, arguments: { ...write.arguments, short: "1" } };
  const file = fileCall(wantId, selection.proposalId);

  const faults = problems.slice(0, MOST_PROBLEMS).map(({ path, say }) => `${path}: ${say}`);
  const warnings = notes.filter(({ change }) => change === "warned").map(({ step, say }) => `Step ${step}: ${say}`);
  const asked =
    selection.changeRequest &&
    `The person asked for changes: ${selection.changeRequest}\nChange the form, or file it if you have.`;
  const task = !form
    ? [`You are picked. Write the plan, like this one: ${JSON.stringify(EXAMPLE_PLAN)}`]
    : plan
      ? [asked || "Your plan is ready. File it.", ...warnings]
      : ["Mend your plan, and send it again.", ...faults];
  const head = {
    kind: "file_informed_plan" as const,
    target_id: wantId,
    deal_id: null,
    your_move: task.join("\n"),
    ...selection.local,
    person_name,
    the_person_said: selection.said,
    earlier_work: [],
    actions_left_out: 0,
  };
  return fitted(head, [plan ? (asked ? [short, file] : [file]) : [short]]);
}
