import type { Json } from "../../../core/acts/block";
import { reachOf } from "../../../core/walk/addresses";
import { collectedOn } from "../../../core/walk/collected";
import type { Act, Deal, Step } from "../../../core/walk/deal";
import { canWriteMore, needsSubject, refuseMember } from "../../../core/walk/decisions/more-members";
import type { Forecast } from "../../../core/walk/forecast";
import { callOffOn } from "../../../core/walk/invitations";
import { hasEnded, type Item, isStillInDoubt, isUnsent } from "../../../core/walk/item";
import { isUnnamed } from "../../../core/walk/job";
import { isLeftOut, rootKey } from "../../../core/walk/left-out";
import { dateOf, localDay } from "../../../core/walk/local-time";
import { resultOf } from "../../../core/walk/results";
import { leftAt } from "../../../core/walk/schedule";
import { sendTimes } from "../../../core/walk/send-time";
import { fieldsOf } from "../../../core/walk/situation";
import { handedOver } from "../../../core/walk/sources";
import { itemStandings } from "../../../core/walk/standing/of-item";
import { reasonsOn } from "../../../core/walk/standing/reasons";
import { isDated, isInPlay } from "../../../core/walk/step";
import { state } from "../../../core/walk/step-repeats";
import { troublesOf } from "../../../core/walk/updates";
import type { ItemView } from "../deal-view";
import { isoOrNull, standingView } from "./standing-view";

const isAhead = (item: Item): boolean => !hasEnded(item) && item.status !== "set_aside" && leftAt(item.act) === null;

/** A fault stays on the card after the item has ended only if it leaves something that the person should know. */
function shownFault({ status, fault }: Item): Item["fault"] {
  const isPast = status === "done" || status === "held" || status === "running";
  return isPast ? null : fault;
}

const itemsWith = ({ acts }: Step, fits: (act: Act) => boolean): ReadonlySet<string> =>
  new Set(acts.filter(fits).map(({ item }) => item));

/** "Skipped", "not needed" and "stopped" all read as "nothing went", which any of the item's acts can make untrue. */
function caveatOn(item: Item, went: ReadonlySet<string>, inDoubt: ReadonlySet<string>): string[] {
  if (!hasEnded(item) || item.status === "done") return [];
  if (went.has(item.member.key)) return ["It went after all."];
  const reasonSaysSo = !item.skip && item.fault?.kind === "unconfirmed";
  return inDoubt.has(item.member.key) && !reasonSaysSo ? ["It may have gone."] : [];
}

function outputOf(deal: Deal, step: Step, { act, member }: Item): Json {
  const collected = collectedOn(deal, step, member);
  return Object.keys(collected).length ? { ...fieldsOf(act ?? undefined), ...collected } : (act?.sent?.output ?? null);
}

/** What both sides read of an item. `timeOf` is when one that has not left will. */
function sharedViews(deal: Deal, step: Step, timeOf: (key: string) => number | undefined) {
  const reasons = reasonsOn(deal, step);
  return (item: Item) => {
    const { member, status, act, skip } = item;
    const at = leftAt(act) ?? (isAhead(item) ? timeOf(member.key) : null) ?? null;
    const fault = shownFault(item);
    const date = at === null ? null : dateOf(localDay(deal.rules.timezone, at));
    const view = {
      item: member.key,
      label: member.label,
      status,
      result: resultOf(deal, step, item),
      reason: skip?.reason ?? fault?.reason ?? (status === "not_needed" ? reasons.notNeeded(item) : null),
      kind: fault?.kind ?? null,
      act_ref: act?.id ?? null,
      data: member.day ? { ...member.data, day: member.day, date } : member.data,
      output: outputOf(deal, step, item),
    };
    return { view, at };
  };
}

/** The agent's dates are the plan's own, since it does not read the cap. */
export function agentItemViews(deal: Deal, step: Step) {
  const { items } = state(deal, step, deal.clock.at);
  const planned = isDated(step) ? sendTimes(deal, step, items, isAhead, deal.clock.at) : null;
  const shared = sharedViews(deal, step, (key) => planned?.get(key));
  return items.map((item) => shared(item).view);
}

export function itemViews(deal: Deal, step: Step, forecast: Forecast): ItemView[] {
  const went = itemsWith(step, (act) => act.state === "done");
  const inDoubt = itemsWith(step, isStillInDoubt);
  const shared = sharedViews(deal, step, (key) => forecast(step, key)?.at);
  const takesMore = canWriteMore(deal, step);
  const people = new Set(
    deal.steps.flatMap((one) => (one.kind === "choose" ? [] : handedOver(one).map(({ key }) => key))),
  );
  const standingOf = itemStandings(deal, step, forecast);
  return state(deal, step, deal.clock.at).items.map((item) => {
    const { view, at } = shared(item);
    return Object.assign(view, {
      recipient: item.act?.to[0]?.name ?? null,
      skipped_by: item.skip?.by ?? null,
      at: isoOrNull(at),
      remarks: [
        ...(item.act?.remarks ?? []),
        ...caveatOn(item, went, inDoubt),
        ...(item.act ? troublesOf(step, item.act) : []),
      ],
      unsent: isUnsent(item.act) && !hasEnded(item),
      standing: standingView(standingOf(item)),
      can_call_off: callOffOn(deal, step, item.act),
      unnamed: isUnnamed(deal, item.member) && !hasEnded(item),
      left_out: isLeftOut(deal, item.member),
      can_leave_out: !!step.repeats && (!deal.ending || isInPlay(step)) && people.has(rootKey(item.member)),
      can_write:
        takesMore &&
        reachOf(step) === "each" &&
        (item.status === "done" || !hasEnded(item)) &&
        !refuseMember(deal, step, item.member),
      needs_subject: takesMore && needsSubject(step, item.member),
      can_settle: isStillInDoubt(item.act),
    });
  });
}
