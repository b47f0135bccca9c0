import type { Slot } from "../../acts/meeting";
import { idFrom } from "../../hash";
import { findAct, heldAct, latestActs } from "../act";
import { moveAct, withAct, withdrawAct, withEdge, withNewAct, without, withStep } from "../change";
import { type Act, type Deal, ONLY, type Step, type Update } from "../deal";
import { bookedSlot, WITHDRAWN } from "../invitations";
import { hasLeft, isUnconfirmed, mightStillGo } from "../item";
import { blockOf } from "../step";
import { latestUpdate, spanOf, subjectOf, updatesOf } from "../updates";
import { failAct, takeResult } from "./take-result";

export type Side = "invitee" | "person";

type News = Pick<Update, "news" | "start" | "end">;

/** Later news makes whatever has not left untrue. */
const withoutUnsent = (deal: Deal, step: Step, act: Act): Deal =>
  updatesOf(step, act)
    .filter(mightStillGo)
    .reduce((next, old) => withdrawAct(next, step.number, old), deal);

function updateAct(deal: Deal, about: Act, update: Omit<Update, "of">, more: Partial<Act>): Act {
  const item = `update:${about.id}:${update.sequence}:${more.to?.length ? "invitee" : "person"}`;
  const fresh = { id: idFrom(item), item, by: "bench" as const, filedAt: deal.clock.at, thread: null, expiresAt: null };
  return { ...heldAct({ ...about, ...fresh }), update: { ...update, of: about.id }, ...more };
}

/** Each side is owed a letter. The person's comes from the bench, as a calendar adds no invitation that its owner sent. */
function withLetters(deal: Deal, step: Step, invitation: Act, news: News, by: Side): Deal {
  // A booking of the first release has sent number 0, and has no act to show for it.
  const last = latestUpdate(step, invitation)?.update.sequence ?? (news.news === "booked" ? -1 : 0);
  const common = {
    subject: subjectOf(news.news, invitation.subject ?? ""),
    by: by === "person" ? by : ("bench" as const),
  };
  return [{ to: invitation.to }, { to: [], channel: null }].reduce(
    (next, side) =>
      withNewAct(
        next,
        step.number,
        updateAct(deal, invitation, { ...news, sequence: last + 1 }, { ...common, ...side }),
      ),
    withoutUnsent(deal, step, invitation),
  );
}

/** An event expires as it starts, so one that was made from a booking expires at a time which that booking has had. */
function isMadeFrom(event: Act, step: Step, invitation: Act): boolean {
  const starts = [
    Date.parse(bookedSlot(invitation)?.start ?? ""),
    ...updatesOf(step, invitation).map(({ update }) => update.start),
  ];
  if (event.expiresAt === null) return event.item === invitation.item;
  const isTheirs = event.item === invitation.item || event.item === ONLY;
  return isTheirs && starts.includes(event.expiresAt);
}

/** An event that has not left goes back to the agent. One that has, or may have, comes back to the person as a card. */
function withEventFollowing(deal: Deal, step: Step, event: Act, { news, ...span }: News): Deal {
  const isCancelled = news === "cancelled";
  if (mightStillGo(event)) {
    const reason = isCancelled ? "the meeting was cancelled" : "the meeting has moved";
    return failAct(deal, step.number, event, { kind: "item", reason, badAddresses: [] });
  }
  if (!hasLeft(event) && !isUnconfirmed(event)) return deal;

  const cleared = withoutUnsent(deal, step, event);
  const last = updatesOf(step, event).findLast((act) => hasLeft(act) || isUnconfirmed(act));
  const inCalendar = last ? last.update.news !== "cancelled" && last.update.start : event.expiresAt;
  if (!isUnconfirmed(last ?? null) && inCalendar === (!isCancelled && span.start)) return cleared;
  const sequence = (latestUpdate(step, event)?.update.sequence ?? 0) + 1;
  const card = updateAct(deal, event, { ...span, news: isCancelled ? news : "moved", sequence }, {});
  const data = { step: step.number, act_id: card.id, kind: blockOf(step)?.kind ?? null };
  return withEdge(withNewAct(cleared, step.number, card), "act_filed", data, card.wordsHash);
}

/** Sets off all that follows from a booking's change. `step` and `invitation` are as they were before it. */
function withNews(deal: Deal, step: Step, invitation: Act, news: News, by: Side): Deal {
  const data = { step: step.number, act_id: invitation.id, by };
  let next = news.news === "booked" ? deal : withEdge(deal, `booking_${news.news}`, data);
  next = withLetters(next, step, invitation, news, by);
  for (const later of deal.steps.filter((one) => one.number > step.number && blockOf(one)?.followsBooking)) {
    for (const event of latestActs(later).values()) {
      if (!event.update && isMadeFrom(event, step, invitation)) next = withEventFollowing(next, later, event, news);
    }
  }
  return next;
}

/** An invitation that lapsed can still be booked by an answer. It is then late word that it went, and outranks a skip. */
function revived(deal: Deal, step: Step, act: Act): Deal {
  if (!act.failure || isUnconfirmed(act)) return deal;
  const unskipped = withStep(deal, step.number, { skips: without(step.skips, act.item) });
  return withAct(unskipped, step.number, act.id, { failure: { ...act.failure, kind: "unconfirmed" } });
}

/** Books a time for an invitation, or moves its booking there. That the time is free is the caller's to know. */
export function withBooking(deal: Deal, invitationId: string, slot: Slot, by: Side): Deal {
  const found = findAct(deal, invitationId);
  if (!found) return deal;
  const { step, act } = found;
  const booked = takeResult(revived(deal, step, act), act.id, { outcome: "done", answer: "yes", output: slot });
  return withNews(booked, step, act, { news: bookedSlot(act) ? "moved" : "booked", ...spanOf(slot) }, by);
}

/** The invitee's no is the item's result. The person's leaves it with none, since the invitee did not say no. */
export function withoutBooking(deal: Deal, invitationId: string, by: Side): Deal {
  const found = findAct(deal, invitationId);
  if (!found) return deal;
  const { step, act } = found;
  const slot = bookedSlot(act);
  if (!slot || !act.sent) {
    return by === "invitee"
      ? takeResult(deal, act.id, { outcome: "done", answer: "no" })
      : moveAct(deal, step.number, act, "invitation_withdrawn", {
          state: "done",
          sent: act.sent && { ...act.sent, output: WITHDRAWN },
        });
  }
  const sent = { ...act.sent, answer: by === "invitee" ? ("no" as const) : null, output: null };
  return withNews(withAct(deal, step.number, act.id, { sent }), step, act, { news: "cancelled", ...spanOf(slot) }, by);
}
