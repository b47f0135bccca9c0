import { isAnswer } from "./act";
import { agentMs } from "./agent-time";
import { withdrawAct, withEdge, withStep } from "./change";
import type { Deal, Resolution, Step } from "./deal";
import { awaitsAccount, hasEnded, hasLeft, mightStillGo } from "./item";
import { withoutRevision } from "./revision";
import { isInPlay, toolOf } from "./step";
import { decidable, state } from "./step-repeats";
import { stoppedWhole, stopsKeepingUnneeded, stopsWith } from "./stops";

/** Nobody called such a deal off, so its approvals stay good. */
export const keepsSending = (resolution: Resolution): boolean => resolution === "delivered" || resolution === "lapsed";

function stopUnapproved(deal: Deal, step: Step): Partial<Step> {
  const unapproved = decidable(state(deal, step, deal.clock.at)).filter(
    (item) => !hasEnded(item) && !hasLeft(item.act) && item.act?.state !== "approved" && !awaitsAccount(item.act),
  );
  return {
    stops: {
      ...stopsKeepingUnneeded(deal, step),
      ...stopsWith(
        step,
        unapproved.map(({ member }) => member.key),
      ),
    },
  };
}

function endStep(deal: Deal, step: Step, resolution: Resolution): Partial<Step> | null {
  if (step.status === "closed") return null;
  if (step.kind === "finish" && (step.status === "open" || resolution === "delivered"))
    return { status: "closed", closedAt: deal.clock.at };
  return keepsSending(resolution) && isInPlay(step) && toolOf(step)
    ? stopUnapproved(deal, step)
    : stoppedWhole(deal, step);
}

export function ended(
  deal: Deal,
  resolution: Resolution,
  note: string | null,
  satisfaction: number | null = null,
): Deal {
  const { at } = deal.clock;
  let next = withoutRevision(deal, null);
  for (const step of deal.steps) {
    const changes = endStep(deal, step, resolution);
    if (changes) next = withStep(next, step.number, changes);
    for (const act of step.acts.filter((one) => isAnswer(one) && mightStillGo(one))) {
      // Somebody still waits for an answer that was written, so a Yes leaves its card with the person.
      if (resolution !== "delivered" && (act.state === "held" || !keepsSending(resolution)))
        next = withdrawAct(next, step.number, act);
    }
  }
  const clock = { at, turn: null, since: at, agentSince: null, agentMs: agentMs(deal), reminders: 0 };
  const over = { ...next, ending: { resolution, at, note, satisfaction }, clock, parked: null };
  return withEdge(
    over,
    "deal_resolved",
    { resolution, agent_minutes: Math.round(clock.agentMs / 600) / 100 },
    note ?? undefined,
  );
}
