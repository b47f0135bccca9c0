import { agentMs } from "./agent-time";
import { withEdge } from "./change";
import type { Deal } from "./deal";
import { ended } from "./ending";
import { DAY, type Moment } from "./time";
import { isOnAgentsClock, isPersonsTime, turnOf } from "./turn";

export const REMINDER_DAYS = [3, 7, 12];
export const LAPSE_DAYS = 14;

/** Hands the ball to whoever holds it now, and starts their clock. */
export function passTurn(deal: Deal, now: number): Deal {
  const { clock } = deal;
  const turn = turnOf(deal, now).whose_turn;
  const agentSince = isOnAgentsClock(deal, turn, now) ? (clock.agentSince ?? now) : null;
  if (turn === clock.turn && agentSince === clock.agentSince) return deal;
  const passed = turn === clock.turn ? clock : { ...clock, turn, since: now, reminders: 0 };
  return { ...deal, clock: { ...passed, agentSince, agentMs: agentSince === null ? agentMs(deal) : clock.agentMs } };
}

/** Any tap starts the person's clock afresh. */
export const tapped = (deal: Deal): Deal =>
  isPersonsTime(deal) ? { ...deal, clock: { ...deal.clock, since: deal.clock.at, reminders: 0 } } : deal;

export const lapsesAt = (deal: Deal): number | null =>
  isPersonsTime(deal) ? deal.clock.since + LAPSE_DAYS * DAY : null;

/** Applies the deadlines of whoever has the turn. Time spent waiting for the other side costs nothing. */
export function runClocks(deal: Deal, moment: Moment): Deal {
  const { clock } = deal;
  if (
    !deal.ownAgent &&
    clock.agentSince !== null &&
    moment.passed(clock.agentSince + deal.spanDays * DAY - clock.agentMs)
  ) {
    return ended(deal, "ended", "The agent ran out of time.");
  }
  if (!isPersonsTime(deal)) return deal;
  if (moment.passed(clock.since + LAPSE_DAYS * DAY))
    return ended(deal, "lapsed", `It waited ${LAPSE_DAYS} days for a tap.`);
  const day = REMINDER_DAYS[clock.reminders];
  if (day === undefined || !moment.passed(clock.since + day * DAY)) return deal;
  return withEdge({ ...deal, clock: { ...clock, reminders: clock.reminders + 1 } }, "reminder_sent", { day });
}
