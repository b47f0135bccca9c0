import { randomUUID } from "node:crypto";
import { z } from "zod";
import { LIMITS } from "../../core/limits";
import { Note, orBlank } from "../../core/text";
import { leaveOut } from "../../core/walk/decisions/leave-out";
import { More } from "../../core/walk/decisions/write-more";
import { changeDeal } from "../../features/deals/change-deal";
import { readRecipients } from "../../features/deals/read-recipients";
import { turnDownCards } from "../../features/deals/turn-down-cards";
import { writeMore as write } from "../../features/deals/write-more";
import { door } from "../door";
import { AnyAct } from "./act-shapes";
import { NO_NOTE, ShortHashes } from "./cards";

export const writeMore = door({
  name: "write_more",
  who: "agent",
  method: "POST",
  path: "/api/bench/deals/{deal_id}/more",
  summary: "Write again to people on one of the deal's steps, now or in some days. The person allows each message.",
  body: More,
  shownBody: More.extend({ acts: z.array(AnyAct).min(1) }),
  dryRun: true,
  reply: z.object({
    step_id: z.uuid(),
    acts: z.array(z.object({ act_id: z.uuid().nullable(), status: z.string(), repeat_item: z.string() })),
  }),
  write: (tx, { caller, params, body }) => write(tx, { dealId: params.deal_id, agentId: caller.id }, body),
});

const manyCards = <Note extends z.ZodType>(note: Note) =>
  z
    .object({ act_ids: z.array(z.string()).min(1).max(LIMITS.itemsInDeal).optional(), short_hashes: ShortHashes })
    .refine(({ act_ids, short_hashes }) => !act_ids !== !short_hashes, {
      path: ["act_ids"],
      error: "Send either act_ids or short_hashes.",
    })
    .safeExtend({ note });

export const changeDoors = [
  door({
    name: "get_recipients",
    who: "person",
    method: "GET",
    path: "/api/person/steps/{step_id}/recipients",
    summary: "Where the person's own message to a step's people, or to one `item`, would go from and to.",
    query: z.object({ item: z.string().optional() }),
    run: (bench, { caller, params, query }) =>
      readRecipients(bench, { stepId: params.step_id, personId: caller.id }, query.item),
  }),
  door({
    name: "write_more_in_person",
    who: "person",
    method: "POST",
    path: "/api/person/deals/{deal_id}/more",
    summary: "Write to people on a step in the person's own words. This tap is the approval.",
    body: More.extend({ title: More.shape.title.default("Your own message") }),
    write: (tx, { caller, params, body }) => write(tx, { dealId: params.deal_id, personId: caller.id }, body),
  }),
  door({
    name: "leave_out",
    who: "person",
    method: "POST",
    path: "/api/person/deals/{deal_id}/leave-out",
    summary: "Stop all that has not left for one person, on every step. With `undo`, bring them back.",
    body: z.object({ item: z.string(), undo: z.boolean().optional() }),
    write: (tx, { caller, params, body }) =>
      changeDeal(tx, { dealId: params.deal_id, personId: caller.id }, (deal) => leaveOut(deal, body, randomUUID)),
  }),
  door({
    name: "send_cards_back",
    who: "person",
    method: "POST",
    path: "/api/person/deals/{deal_id}/request-changes",
    summary: "Send many cards back with one note, all or none.",
    body: manyCards(Note),
    write: (tx, { caller, params, body }) =>
      turnDownCards(tx, { dealId: params.deal_id, personId: caller.id }, body, "sent_back", body.note),
  }),
  door({
    name: "deny_cards",
    who: "person",
    method: "POST",
    path: "/api/person/deals/{deal_id}/deny",
    summary: "Deny many cards, all or none.",
    body: manyCards(orBlank(Note)),
    write: (tx, { caller, params, body }) =>
      turnDownCards(tx, { dealId: params.deal_id, personId: caller.id }, body, "denied", body.note ?? NO_NOTE),
  }),
];
