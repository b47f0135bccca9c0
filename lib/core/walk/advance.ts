import { passTurn, runClocks } from "./clocks";
import type { Deal, Rules } from "./deal";
import { attemptsUnderWay, sendsDue } from "./due";
import { notePause } from "./pauses";
import { settleSteps } from "./settle-steps";
import { tendUpdates } from "./tend-updates";
import { earliest, Moment } from "./time";

/** For each settled snapshot, the next instant at which time alone changes it. */
const changesAt = new WeakMap<Deal, number | null>();

function settle(before: Deal, now: number): Deal {
  const moment = new Moment(now);
  const present = notePause({ ...before, clock: { ...before.clock, at: now } });
  const stepped = passTurn(settleSteps(tendUpdates(present, moment), moment), now);
  const deal = notePause(runClocks(stepped, moment));
  if (deal !== stepped) return settle(deal, now);
  changesAt.set(deal, moment.next);
  return deal;
}

const settled = (deal: Deal): Deal => (changesAt.has(deal) ? deal : settle(deal, deal.clock.at));

function moved(deal: Deal, changes: Partial<Deal>): Deal {
  const next = { ...deal, ...changes };
  changesAt.set(next, changesAt.get(deal) ?? null);
  return next;
}

/**
 * Brings a deal up to `now`, stopping at each instant that fell due on the way, in order.
 * So the result is the same whether the deal was woken on time, late, or twice. It sends nothing.
 */
export function advance(before: Deal, now: number): Deal {
  let deal = settled(before);
  for (let due = changesAt.get(deal); due != null && due <= now; due = changesAt.get(deal)) deal = settle(deal, due);
  return now > deal.clock.at ? moved(deal, { clock: { ...deal.clock, at: now } }) : deal;
}

/** The same deal, once its edges are in the record. */
export const recorded = (deal: Deal): Deal => moved(settled(deal), { edges: [] });

/**
 * Time up to now passed under the old rules. A new cap lets what the old one held back try again. A new time zone does
 * not, since a restore counts on it that nothing left before its cap's day was over.
 */
export function underRules(deal: Deal, rules: Rules): Deal {
  if (JSON.stringify(rules) === JSON.stringify(deal.rules)) return deal;
  const hasNewCap = JSON.stringify(rules.caps) !== JSON.stringify(deal.rules.caps);
  const steps = deal.steps.map((step) =>
    hasNewCap && step.acts.some((act) => act.delay?.cause === "cap")
      ? { ...step, acts: step.acts.map((act) => (act.delay?.cause === "cap" ? { ...act, delay: null } : act)) }
      : step,
  );
  return settled({ ...deal, rules, steps });
}

/** The next instant at which the deal needs the worker. What is due already is not looked at again before `notBefore`. */
export function wakeAt(deal: Deal, notBefore = deal.clock.at): number | null {
  const now = deal.clock.at;
  const deliveries = [
    ...sendsDue(deal, now).map(({ at }) => at),
    ...attemptsUnderWay(deal).map(({ act }) => act.attempt?.doubtAt ?? now),
  ];
  const next = deliveries.reduce<number | null>((soonest, at) => earliest(soonest, at > now ? at : notBefore), null);
  return earliest(changesAt.get(settled(deal)) ?? null, next);
}
