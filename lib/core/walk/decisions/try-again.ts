import { findAct } from "../act";
import { merged, moveAct, stepAt, withStep } from "../change";
import type { Act, Deal, Step } from "../deal";
import { dueOn } from "../due";
import type { Failed } from "../result";
import { HOUR, MINUTE } from "../time";

/** The waits between tries, which come to about an hour. */
const WAITS = [0.25, 1, 4, 10, 15, 30].map((minutes) => minutes * MINUTE);

const LONGEST_RETRY_AFTER = HOUR;

/** Patient enough for a host whose limit is by the hour. */
const PACED = { leastWait: MINUTE, mostWait: 15 * MINUTE, patience: 75 * MINUTE };

/** While a host that limits the pace still takes some, a try costs nothing. The longer since it took one, the longer the wait. */
function pacedWait(deal: Deal, step: Step, act: Act): number | undefined {
  const others = step.acts.filter(({ id, approval }) => id !== act.id && approval?.account === act.approval?.account);
  const idle = deal.clock.at - Math.max(...others.map(({ sent }) => sent?.at ?? 0));
  return idle > PACED.patience ? undefined : Math.min(Math.max(idle, PACED.leastWait), PACED.mostWait);
}

/** The rest of the step's due acts wait too, or each would be turned away in its turn. */
function heldBack(deal: Deal, number: number, delay: Act["delay"]): Deal {
  const step = stepAt(deal, number);
  const due = new Set(dueOn(deal, step, deal.clock.at).flatMap(({ act, at }) => (at <= deal.clock.at ? act.id : [])));
  return withStep(deal, number, { acts: step.acts.map((act) => (due.has(act.id) ? merged(act, { delay }) : act)) });
}

/** Books the next try of an act whose failure may pass. Null once its tries are used up. */
export function triedAgainLater(deal: Deal, step: Step, act: Act, { retryAfterMs }: Failed): Deal | null {
  const { attempt } = findAct(deal, act.id)?.act ?? act;
  const paced = retryAfterMs === undefined ? undefined : pacedWait(deal, step, act);
  const wait = paced ?? WAITS[attempt ? attempt.number - attempt.paced - 1 : 0];
  if (wait === undefined) return null;
  const until = deal.clock.at + Math.max(wait, Math.min(retryAfterMs ?? 0, LONGEST_RETRY_AFTER));
  const delay = { until, cause: "retry" as const };
  const deferred = moveAct(deal, step.number, act, "act_deferred", {
    state: "approved",
    sent: null,
    delay,
    attempt: attempt && { ...attempt, paced: attempt.paced + (paced ? 1 : 0) },
  });
  return paced ? heldBack(deferred, step.number, delay) : deferred;
}
