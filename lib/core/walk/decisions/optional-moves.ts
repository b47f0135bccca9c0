import { z } from "zod";
import { blockFor } from "../../acts/blocks";
import { memoized } from "../../memoized";
import { reachOf } from "../addresses";
import { stepAt } from "../change";
import type { Deal, Step } from "../deal";
import { actForm } from "../forms";
import { isJob } from "../job";
import { ForAll, valuesOf } from "../letter";
import type { Move } from "../moves";
import { itemsOwed } from "../owed-work";
import { firstReplaced } from "../revision";
import { threadFor } from "../situation";

import { blockOf, isExtra } from "../step";
import { coveredBy } from "./file-letter";
import { canWriteMore, membersFor, moreTool, needsSubject, refuseMember } from "./more-members";
import { More } from "./write-more";

const moreSchema = memoized((act: z.ZodObject) =>
  More.extend({
    acts: z.array(act.safeExtend({ repeat_item: z.string().optional(), for_all: ForAll.optional() })).min(1),
  }),
);

function moreMove(deal: Deal, step: Step): Move[] {
  const member = membersFor(deal, step).find((one) => !refuseMember(deal, step, one));
  if (!member) return [];
  const tool = moreTool(step);
  const situation = { item: {}, person: {}, tool, toolSchema: null, standing: false };
  const form = blockFor(tool).form({ ...situation, onThread: !needsSubject(step, member) });
  const schema = moreSchema(form.schema);
  return [
    {
      door: "write_more",
      step,
      item: { key: member.key, label: member.label },
      template: { title: "", of_step: step.number, acts: [{ repeat_item: member.key, ...form.blanks }] },
      schema,
      result: `Writes again to people on step ${step.number}, if the job has changed. Add an entry to acts for each, or put "for_all": true in place of repeat_item. The person is asked to allow them.`,
    },
  ];
}

/** A step's fields are left to the plan form, which the agent knows, so that every read does not carry them again. */
const RevisionInBrief = z.object({
  why: z.string(),
  steps: z.array(z.looseObject({ verb: z.string() })).describe("Each as in a plan form."),
  span_days: z.int().optional().describe("Only to move the finish date: the days from signing to the finish."),
});

function revisionMove(deal: Deal): Move {
  const first = firstReplaced(deal);
  return {
    door: "revise_plan",
    step: stepAt(deal, first),
    template: { why: "", steps: [{ verb: "", do_line: "" }] },
    schema: RevisionInBrief,
    result: `Offers the person these steps in place of all upcoming ones but the finish. The first is step ${first}, and pointers use the deal's numbers.`,
  };
}

const letterSchema = memoized((act: z.ZodObject) => act.safeExtend({ for_all: ForAll }));

/** One filing for a whole list, where that saves any. */
export function letterMove(deal: Deal, step: Step): Move[] {
  const items =
    blockOf(step)?.address && reachOf(step) === "each" && itemsOwed(deal, step, deal.clock.at).length > 1
      ? coveredBy(deal, step)
      : [];
  const member = (items.find((item) => !threadFor(deal, step, item.member)) ?? items[0])?.member;
  if (!member || items.length < 2 || member.replyId) return [];
  const form = actForm(deal, step, member);
  const { repeat_item: _, attachment_file_ids: __, ...blanks } = form.blanks;
  const schema = letterSchema(form.schema);
  const fields = [...valuesOf(member).keys()].map((field) => `{{${field}}}`).join(", ");
  const result = `One letter for all ${items.length} items. The bench fills in ${fields}, and attaches each row's own files.`;
  return [{ door: "propose_act", step, template: { ...blanks, for_all: true }, schema, result }];
}

/** What the agent may do and does not owe. */
export function optionalMoves(deal: Deal): Move[] {
  const written = deal.steps.filter((step) => !isExtra(step) && canWriteMore(deal, step));
  const letters = deal.steps.flatMap((step) => letterMove(deal, step));
  return deal.ending
    ? []
    : [...letters, ...written.flatMap((step) => moreMove(deal, step)), ...(isJob(deal) ? [] : [revisionMove(deal)])];
}
