import { answerKey } from "../../../lib/core/walk/act";
import type { DealView, ItemView, ReplyView, StepView } from "../../../lib/features/deals/deal-view";
import { type Claim, slotOf } from "./evidence";

// How a person would read the deal card.

const MAY_HAVE_GONE = /may have gone/;

export const mayHaveGone = ({ can_settle, remarks }: ItemView): boolean =>
  can_settle || remarks.some((remark) => MAY_HAVE_GONE.test(remark));

export const isAllowedOnce = ({ repeats, pace }: StepView): boolean =>
  repeats?.cadence === "each_time" && pace !== "after_each";

export const slotOfItem = (step: StepView, { item, label }: ItemView): string =>
  slotOf(step.id, isAllowedOnce(step) ? label : item);

function saidOf(item: ItemView): Claim["says"] {
  if (item.status === "done" || item.remarks.includes("It went after all.")) return "sent";
  if (!["skipped", "not_needed", "stopped"].includes(item.status)) return "unfinished";
  return mayHaveGone(item) ? "may_have_gone" : "not_sent";
}

const isCalledOff = ({ status, kind }: ItemView): boolean =>
  status === "stopped" || status === "not_needed" || kind === "denied" || kind === "sent_back";

/** A dated item's label has its day as well as its friend. */
export const friendIn = (label: string): string => /Friend \d+-\d+/.exec(label)?.[0] ?? label;

function saidOfAnswer({ state, note }: ReplyView): Claim["says"] {
  if (state === "answer_held") return "unfinished";
  // A reply that an each-time step took is answered there, and shows no answer of its own.
  if (state === "answered" && note !== null) return "sent";
  return MAY_HAVE_GONE.test(note ?? "") ? "may_have_gone" : "not_sent";
}

export function claimsOf({ steps, replies }: DealView): Claim[] {
  const repliers = new Set(replies.map(({ label }) => label));
  // Only an item that is done has "replied" as its result. For any other, the reply is in the deal's list of them.
  const replierOf = ({ status, result, label }: ItemView) =>
    (status === "done" ? result === "replied" : repliers.has(friendIn(label))) ? friendIn(label) : null;
  const items = steps
    .filter(({ kind }) => kind === "act")
    .flatMap((step) =>
      step.items.map((item) => ({
        slot: slotOfItem(step, item),
        says: saidOf(item),
        isCalledOff: isCalledOff(item),
        repliedBy: replierOf(item),
        isAnswer: false,
        doubt: item.can_settle ? item.standing.why : null,
        shown: [item.label, item.status, item.kind, item.reason, item.can_settle && item.standing.why, ...item.remarks]
          .filter(Boolean)
          .join(" · "),
      })),
    );
  const answers = replies.map((reply) => ({
    slot: slotOf(reply.step_id, answerKey(reply)),
    says: saidOfAnswer(reply),
    isCalledOff: reply.state === "dismissed",
    repliedBy: null,
    isAnswer: true,
    doubt: null,
    shown: [reply.label, reply.state, reply.note].filter(Boolean).join(" · "),
  }));
  return [...items, ...answers];
}

export const isFinished = ({ deal, steps }: DealView): boolean =>
  deal.resolution === "delivered" && steps.every(({ status }) => status === "closed");
