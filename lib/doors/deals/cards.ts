import { z } from "zod";
import { LIMITS } from "../../core/limits";
import { Message, Note, orBlank } from "../../core/text";
import { dismissReply } from "../../core/walk/decisions/answer-reply";
import { turnDownAct } from "../../core/walk/decisions/turn-down-act";
import { BookedTime } from "../../core/walk/forms";
import { allowActs } from "../../features/deals/allow-acts";
import { changeDeal } from "../../features/deals/change-deal";
import { answerInPerson } from "../../features/deals/file-acts";
import { readCard } from "../../features/deals/read-cards";
import { door } from "../door";

export const NO_NOTE = "Denied, with no note.";

const Edits = z.record(z.string(), z.string()).nullish();
const CardEdits = z
  .record(
    z.string(),
    z.union([z.string(), z.array(z.union([z.string(), z.record(z.string(), z.string())])).max(LIMITS.recipients)]),
  )
  .nullish();
const Tap = z.object({ act_id: z.string(), hash: z.string(), edits: CardEdits });

/** How a page names cards whose faces it has not all fetched. */
export const ShortHashes = z.array(z.string()).min(1).max(LIMITS.itemsInDeal).optional();

export const allowCards = door({
  name: "allow_cards",
  who: "person",
  method: "POST",
  path: "/api/person/deals/{deal_id}/allow",
  summary: "Allow one card or many, all or none, each by the hash that was on the screen.",
  body: z
    .object({
      acts: z.array(Tap).min(1).max(LIMITS.itemsInDeal).optional(),
      short_hashes: ShortHashes,
      letter_edits: Edits,
    })
    .refine(({ acts, short_hashes }) => !acts !== !short_hashes, {
      path: ["acts"],
      error: "Send either acts or short_hashes.",
    }),
  write: (tx, { caller, params, body }) => allowActs(tx, { dealId: params.deal_id, personId: caller.id }, body),
});

export const getCard = door({
  name: "get_card",
  who: "person",
  method: "GET",
  path: "/api/person/acts/{act_id}",
  summary: "The face of one act, whether it waits or has gone.",
  run: (bench, { caller, params }) => readCard(bench, caller.id, params.act_id),
});

export const sendCardBack = door({
  name: "send_card_back",
  who: "person",
  method: "POST",
  path: "/api/person/acts/{act_id}/request-changes",
  summary: "Send a card back to the agent with a note.",
  body: z.object({ note: Note }),
  write: (tx, { caller, params, body }) =>
    changeDeal(tx, { actId: params.act_id, personId: caller.id }, (deal) =>
      turnDownAct(deal, params.act_id, "sent_back", body.note),
    ),
});

export const denyCard = door({
  name: "deny_card",
  who: "person",
  method: "POST",
  path: "/api/person/acts/{act_id}/deny",
  summary: "Deny a card.",
  body: z.object({ note: orBlank(Note) }),
  write: (tx, { caller, params, body }) =>
    changeDeal(tx, { actId: params.act_id, personId: caller.id }, (deal) =>
      turnDownAct(deal, params.act_id, "denied", body.note ?? NO_NOTE),
    ),
});

export const answerReply = door({
  name: "answer_reply",
  who: "person",
  method: "POST",
  path: "/api/person/replies/{reply_id}/answer",
  summary: "Answer a reply in the person's own words.",
  body: z.object({ body_text: Message, book: BookedTime.optional() }),
  write: (tx, { caller, params, body }) => answerInPerson(tx, { replyId: params.reply_id, personId: caller.id }, body),
});

export const leaveReply = door({
  name: "leave_reply",
  who: "person",
  method: "POST",
  path: "/api/person/replies/{reply_id}/dismiss",
  summary: "Say that a reply needs no answer.",
  write: (tx, { caller, params }) =>
    changeDeal(tx, { replyId: params.reply_id, personId: caller.id }, (deal) =>
      dismissReply(deal, params.reply_id, { reason: "It needs no answer." }, "person"),
    ),
});
