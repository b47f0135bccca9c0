import { sureSends } from "../../core/plan/sure-sends";
import type { CappedChannel } from "../../core/walk/deal";
import { lastOfMore } from "../../core/walk/forecast";
import { localDay } from "../../core/walk/local-time";
import { keepsTime } from "../../core/walk/step";
import { DAY, iso } from "../../core/walk/time";
import type { Reader } from "../../platform/bench";
import { readOutlook } from "../deals/read-outlook";
import { OWNER, type Owner, rulesFor } from "../deals/store/find-deal";
import { liveSelection, type Want } from "./rules/want";
import type { PlanOutlook } from "./want-view";

/** Null unless a plan waits for its Allow. */
export async function planOutlook(reader: Reader, want: Want): Promise<PlanOutlook | null> {
  const steps = liveSelection(want)?.filing?.plan.steps;
  if (!steps) return null;
  const [owner] = await reader.query<Owner>(`select ${OWNER} from people p where id = $1`, [want.personId]);
  if (!owner) return null;
  const rules = rulesFor(reader.bench.settings, owner);
  const dayOf = (instant: number) => localDay(rules.timezone, instant);
  const outlook = await readOutlook(reader, owner, rules);
  const { now } = outlook;

  const caps: PlanOutlook["caps"] = [];
  for (const [channel, { count, days }] of sureSends(steps, want.contactIds.length || 1)) {
    const noun = channel as CappedChannel;
    const cap = rules.caps[noun] ?? null;
    if (cap === null) continue;
    const underCap = count > 0 ? lastOfMore(outlook, noun, count) : null;
    const last = underCap && Math.max(underCap, want.practice ? now : now + days * DAY);
    caps.push({ noun, cap, sends: count, last_at: last && dayOf(last) > dayOf(now) ? iso(last) : null });
  }
  const frozen = rules.repeatsOn ? [] : steps.filter(keepsTime).map(({ title }) => title);
  return { paused: rules.sendingPaused, frozen, caps };
}
