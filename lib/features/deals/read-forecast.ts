import { isRefusal } from "../../core/refusal";
import type { Deal } from "../../core/walk/deal";
import { type Forecast, forecastOf, type Outlook } from "../../core/walk/forecast";
import { dealStanding } from "../../core/walk/standing/of-deal";
import { isInPlay, toolOf } from "../../core/walk/step";
import type { Reader } from "../../platform/bench";
import type { StandingView } from "./deal-view";
import { readOutlook } from "./read-outlook";
import { type Owner, readDeal } from "./store/find-deal";
import { standingView } from "./views/standing-view";

const hasSends = (deal: Deal): boolean =>
  deal.steps.some((step) => (isInPlay(step) && toolOf(step)) || step.acts.some(({ state }) => state === "approved"));

export async function readForecast(reader: Reader, { deal, owner }: { deal: Deal; owner: Owner }): Promise<Forecast> {
  return hasSends(deal) ? forecastOf(deal, await readOutlook(reader, owner, deal.rules, deal.id)) : () => undefined;
}

/** How each of these deals of one person stands, by id. */
export async function readStandings(
  reader: Reader,
  personId: string,
  dealIds: readonly string[],
): Promise<Map<string, StandingView>> {
  const standings = new Map<string, StandingView>();
  let outlook: Outlook | undefined;
  for (const found of await Promise.all(dealIds.map((dealId) => readDeal(reader, { dealId, personId })))) {
    if (isRefusal(found)) continue;
    const { deal, owner } = found;
    outlook ??= await readOutlook(reader, owner, deal.rules);
    standings.set(deal.id, standingView(dealStanding(deal, forecastOf(deal, outlook))));
  }
  return standings;
}
