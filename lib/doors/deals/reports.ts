import { z } from "zod";
import { Message, Note, orBlank } from "../../core/text";
import { postPulse, reportStatus } from "../../core/walk/decisions/report";
import { changeDeal, changeStep } from "../../features/deals/change-deal";
import { postMessage } from "../../features/deals/post-message";
import { withinRecordLimit } from "../../features/deals/record-limit";
import { door } from "../door";

export const postStepMessage = door({
  name: "post_step_message",
  who: "agent",
  method: "POST",
  path: "/api/bench/deals/{deal_id}/steps/{step_id}/messages",
  summary: "Write to the person on a step. It settles their unread messages, and moves no turn.",
  body: z.object({ reply: Message }),
  reply: z.object({ message_id: z.uuid() }),
  write: (tx, { caller, params, body }) =>
    postMessage(tx, { dealId: params.deal_id, stepId: params.step_id, agentId: caller.id }, body.reply),
});

export const reportWorkerStatus = door({
  name: "report_worker_status",
  who: "agent",
  method: "POST",
  path: "/api/bench/deals/{deal_id}/steps/{step_id}/worker-status",
  summary: "Say that you have given up retrying (`parked`), or are at work again (`running`).",
  body: z.object({ state: z.enum(["parked", "running"]), round: z.int().min(0), reason: Note.nullish() }),
  reply: z.object({}),
  write: (tx, { caller, params, body }) =>
    changeStep(tx, { dealId: params.deal_id, stepId: params.step_id, agentId: caller.id }, (deal, step) =>
      withinRecordLimit(tx, reportStatus(deal, step, body)),
    ),
});

export const postWorkPulse = door({
  name: "post_work_pulse",
  who: "agent",
  method: "POST",
  path: "/api/bench/deals/{deal_id}/check-ins",
  summary: "Tell the person how the work is going. It is never required.",
  body: z.object({
    changed: Note,
    now: Note,
    next: Note,
    progress_percent: z.number().min(0).max(100),
    blocker: orBlank(Note),
  }),
  reply: z.object({}),
  write: (tx, { caller, params, body }) =>
    changeDeal(tx, { dealId: params.deal_id, agentId: caller.id }, (deal) =>
      withinRecordLimit(tx, postPulse(deal, { ...body, blocker: body.blocker || null })),
    ),
});
