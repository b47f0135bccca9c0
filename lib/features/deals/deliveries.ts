import type { Words } from "../../core/acts/block";
import { blockFor } from "../../core/acts/blocks";
import { hashOf } from "../../core/hash";
import { accountOf, findAct, isAside, nameOn, needsOf } from "../../core/walk/act";
import { copiesOf } from "../../core/walk/copies";
import { type Act, AGENT_MAILBOX, type Deal } from "../../core/walk/deal";
import type { Evidence } from "../../core/walk/result";
import { situationOf } from "../../core/walk/situation";
import { isDated } from "../../core/walk/step";
import { withUpdate } from "../../core/walk/updates";
import type { Bench } from "../../platform/bench";
import { tokenOf } from "./act-token";
import type { Delivery } from "./delivery";
import type { Owner } from "./store/find-deal";

/** The sender that a face shows. */
export function senderOf(bench: Bench, deal: Deal, act: Pick<Act, "channel" | "update">): string {
  const permission = act.channel && deal.permissions[act.channel];
  if (permission && permission.account !== AGENT_MAILBOX) return permission.label;
  return act.channel === "email" || act.channel === "calendar" || act.update ? bench.settings.mailFrom : "";
}

const BENCH = "The Bench";

/** The name before the sender's address. What the bench mails to the person themselves is from the bench alone. */
export function senderNameOf(deal: Deal, act: Pick<Act, "approval" | "channel" | "named" | "tool">): string {
  const name = nameOn(deal, act);
  if (accountOf(deal, act) !== AGENT_MAILBOX) return name ?? "";
  if (name === null) return act.channel === "calendar" ? BENCH : "";
  return name && act.channel ? `${name} via ${BENCH}` : BENCH;
}

/** A single letter from the person's own mailbox is personal mail, which nobody subscribed to. */
function offersUnsubscribe(deal: Deal, act: Act): boolean {
  if (accountOf(deal, act) === AGENT_MAILBOX) return true;
  return !isAside(act) && deal.steps.some((step) => isDated(step) && step.acts.some(({ id }) => id === act.id));
}

/** An act's words with what the bench fills in: a thread's subject, or a booking's times. */
export const shownWords = (act: Act, words: Words): Words =>
  blockFor(act.tool).threads && act.subject !== null ? { subject: act.subject, ...words } : withUpdate(act, words);

/** The words that go, or why none may. They must be the very ones whose hash was approved. */
function wordsToSend(deal: Deal, act: Act, stored: Words | undefined): { words: Words; fault: string | null } {
  if (!stored || hashOf(stored) !== act.wordsHash)
    return { words: {}, fault: "its stored words are not those that were approved" };
  const step = act.by === "bench" ? findAct(deal, act.id)?.step : undefined;
  const member = step?.triggers.find(({ key }) => key === act.item);
  const resolved = (step && member && blockFor(act.tool).resolve?.(stored, situationOf(deal, step, member))) ?? {
    words: stored,
  };
  if ("faults" in resolved)
    return { words: stored, fault: resolved.faults[0]?.say ?? "its arguments could not be filled in" };
  return { words: shownWords(act, resolved.words), fault: null };
}

function knownOf({ sent }: Act): Evidence | null {
  if (!sent) return null;
  const { messageId, providerRef, providerThread } = sent;
  return {
    messageId: messageId ?? undefined,
    providerRef: providerRef ?? undefined,
    providerThread: providerThread ?? undefined,
  };
}

export function deliveryFor(
  bench: Bench,
  owner: Owner,
  deal: Deal,
  act: Act,
  task: Delivery["task"],
  stored: Words | undefined,
): Delivery {
  const { words, fault } = wordsToSend(deal, act, stored);
  const { id, name, email, timezone } = owner;
  const clockOffset = bench.now() - Date.now();
  const others = needsOf(act)
    .slice(1)
    .map((channel) => [channel, deal.permissions[channel]?.account]);
  return {
    task,
    dealId: deal.id,
    account: act.approval?.account ?? AGENT_MAILBOX,
    others: Object.fromEntries(others),
    fault,
    outgoing: {
      actId: act.id,
      token: tokenOf(bench.settings, act.id),
      kind: blockFor(act.tool).kind,
      tool: act.tool,
      words,
      from: senderOf(bench, deal, act),
      fromName: senderNameOf(deal, act),
      to: act.to,
      cc: copiesOf(act),
      offersUnsubscribe: offersUnsubscribe(deal, act),
      thread: act.thread && { ...act.thread, subject: act.subject ?? act.thread.subject },
      automatic: act.by === "bench" || act.update !== null,
      update: act.update && {
        ...act.update,
        token: tokenOf(bench.settings, act.update.of),
        byPerson: act.by === "person",
        invitees: findAct(deal, act.update.of)?.act.to ?? [],
      },
      person: { id, name: nameOn(deal, act) ?? name, email, timezone },
      attempt: act.attempt?.number ?? 0,
      attemptedAt: new Date((act.attempt?.at ?? bench.now()) - clockOffset),
      known: knownOf(act),
    },
  };
}
