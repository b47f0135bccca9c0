import { failSelection, lapsePlan } from "./endings";
import { tell, type Want } from "./want";

const DAY = 86_400_000;
const REMINDER_DAYS = [3, 7, 12];
const LAPSE_DAYS = 14;

const waitsOnAllow = (want: Want): boolean => want.status === "plan_filed" || want.status === "paying";

/** The selection clock: the picked agent has 24 hours to file a plan. */
export const planDueAt = (want: Want): number | null => (want.status === "selected" ? want.since + DAY : null);

export const lapsesAt = (want: Want): number | null => (waitsOnAllow(want) ? want.since + LAPSE_DAYS * DAY : null);

/** From when it takes proposals, if nobody does anything. An open want does so by every process's clock. */
export const opensAt = (want: Want): number | null => (want.status === "open" ? 0 : planDueAt(want));

/** The next instant at which time alone changes something. */
export const wakeAt = (want: Want): number | null =>
  waitsOnAllow(want) ? want.since + (REMINDER_DAYS[want.reminders] ?? LAPSE_DAYS) * DAY : planDueAt(want);

/** Catches up with `now`. Reminders that fell due together become one. */
export function advanceWant(want: Want, now: number): Want {
  const due = planDueAt(want);
  if (due !== null && due <= now) return failSelection(want, "plan_overdue", "No plan came within 24 hours.", due);

  const lapse = lapsesAt(want);
  if (lapse === null) return want;
  if (lapse <= now) return lapsePlan(want, lapse);

  const reminders = REMINDER_DAYS.filter((days) => want.since + days * DAY <= now).length;
  if (reminders <= want.reminders) return want;
  const text = `A plan still waits for your Allow. It lapses after ${LAPSE_DAYS} days of silence.`;
  return tell({ ...want, reminders }, { to: "person", kind: "reminder", text });
}
