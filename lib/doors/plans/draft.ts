import { z } from "zod";
import { Edit } from "../../core/plan/edit";
import { PlanForm } from "../../core/plan/form";
import { isRefusal } from "../../core/refusal";
import { patchDraft } from "../../features/market/drafts/patch-draft";
import { putDraft as put } from "../../features/market/drafts/put-draft";
import { type Draft, readDraft } from "../../features/market/drafts/read-draft";
import { actionFor } from "../action";
import { door } from "../door";
import { DraftReply, draftReply } from "./draft-reply";

const DRAFT = { who: "agent", path: "/api/bench/targets/{target_id}/proposals/draft", reply: DraftReply } as const;

const Kind = z.literal("plan").optional();

/** An idempotency key from an earlier release kept the whole reply. */
const presentDraft = async (written: object) => ("selection" in written ? draftReply(written as Draft) : written);

export const putDraft = door({
  ...DRAFT,
  name: "put_proposal_draft",
  method: "PUT",
  summary:
    "Once you are picked, write your plan as a form. The reply has the steps as the bench reshaped them, and every " +
    "problem at once. Without `form` it returns the standing draft, the form's schema and an example.",
  // A form with faults is kept and answered with its problems, so the door itself asks only for an object.
  body: z.object({
    kind: Kind,
    form: z.record(z.string(), z.unknown(), "It must be an object with overview, odds, span_days and steps.").nullish(),
    steps: z.never("The steps go inside `form`, with overview, odds and span_days.").optional(),
  }),
  shownBody: z.object({ kind: z.literal("plan"), form: PlanForm.optional() }),
  query: z.object({ short: z.string().optional().describe("With 1, the reply's schema and example are empty.") }),
  write(tx, { caller, params, body }) {
    const of = { agentId: caller.id, wantId: params.target_id };
    return body.form ? put(tx, of, body.form) : readDraft(tx, of);
  },
  async present(written, { query }) {
    const reply = await presentDraft(written);
    return query.short === "1" && !isRefusal(reply) ? { ...reply, schema: {}, example_plan: {} } : reply;
  },
});

export const getDraft = door({
  ...DRAFT,
  name: "get_proposal_draft",
  method: "GET",
  summary: "Read your standing draft, with its problems, notes and rehearsal.",
  run: async (bench, { caller, params }) =>
    draftReply(await bench.transact((tx) => readDraft(tx, { agentId: caller.id, wantId: params.target_id }))),
});

export const patchDraftDoor = door({
  ...DRAFT,
  name: "patch_proposal_draft",
  method: "PATCH",
  summary:
    "Change your draft with `patches`, `drop`, `insert` or `move`. Step numbers count from 1, and pointers are " +
    "renumbered for you. A problem's `fix` is a whole body for this call.",
  body: Edit.extend({ kind: Kind }).refine((edit) => edit.patches || edit.drop || edit.insert || edit.move, {
    path: ["patches"],
    error: "Say what changes, with patches, drop, insert or move.",
  }),
  write: (tx, { caller, params, body }) => patchDraft(tx, { agentId: caller.id, wantId: params.target_id }, body),
  present: presentDraft,
});

/** The action that a picked agent starts with. Sent as it is, it changes nothing. */
export const planCall = (targetId: string) =>
  actionFor(
    putDraft,
    { target_id: targetId },
    {
      template: { kind: "plan" },
      result:
        "Add `form` to write your plan; without it you get the standing draft and an example. File it once it is ready.",
    },
  );
