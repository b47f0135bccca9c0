"use client";
import { counted, LocalTime } from "@/components/ui";
import type { PageStep, Pile } from "@/lib/features/deals/page/deal-page";

const MOST_DAYS = 4;

/** When a list would go, day by day. Each card has its own time too. */
export function SendDates({ step, pile: { days, untimed } }: { step: PageStep; pile: Pile }) {
  const last = days.at(-1)?.at;
  if (!last) return null;

  const named = days.slice(0, days.length > MOST_DAYS ? MOST_DAYS - 1 : MOST_DAYS);
  const later = days.slice(named.length).reduce((sum, { count }) => sum + count, 0);
  // With no last date, a card that has no time is not known to go at all.
  const atOnce = step.to_go?.until ? untimed : 0;
  const go = (count: number) => counted(count, "goes", "go");

  return (
    <div className="rounded-control bg-sunk p-3 text-sm">
      <p className="font-semibold">If you allow them all now</p>
      <ul aria-label="When they go">
        {atOnce > 0 && <li>{go(atOnce)} at once</li>}
        {named.map(({ at, count }) => (
          <li key={at}>
            {go(count)} on <LocalTime at={at} show="day" />
          </li>
        ))}
        {later > 0 && (
          <li>
            {go(later)} later, the last on <LocalTime at={last} show="day" />
          </li>
        )}
      </ul>
    </div>
  );
}
