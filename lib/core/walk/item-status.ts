import { latestActs } from "./act";
import { whyUnreachable } from "./addresses";
import { type Deal, type Member, STANDING, type Step } from "./deal";
import { hasEnded, hasLeft, type Item, type ItemStatus, isUnsent, needsAgent, TIME_HAS_PASSED } from "./item";
import { isUnnamed } from "./job";
import { isLeftOut } from "./left-out";
import { bareMember } from "./members";
import { meets, type Verdict } from "./results";
import { datesOpening } from "./schedule";
import { personSaid, situationOf } from "./situation";
import { blockOf, channelsOf, isDated, isEachTime, lacksTool, paceOf } from "./step";
import { DAY, finishesAt, type Moment, NEVER } from "./time";

// The nine statuses of an item that takes acts. Each is the first of its rules that matches.

/** Why an item with no act can never have one. */
function faultFromStart(deal: Deal, step: Step, moment: Moment): (member: Member) => Item["fault"] {
  const fault = (reason: string | null) => (reason === null ? null : { kind: "item" as const, reason });
  if (lacksTool(deal, step) && channelsOf(step).every((channel) => deal.permissions[channel])) {
    return () => fault("the connected server does not have this tool");
  }
  const block = blockOf(step);
  if (block?.expiry && !block.address) {
    // Such a form comes with its time filled in, and could then never be filed.
    const person = personSaid(deal);
    const blanks = (member: Member) => block.form(situationOf(deal, step, member, person)).blanks;
    return (member) => fault(moment.passed(block.expiry?.(blanks(member))?.at ?? NEVER) ? TIME_HAS_PASSED : null);
  }
  return (member) => fault(whyUnreachable(deal, step, member));
}

/** What acts, skips and stops alone say of an item. */
function fromFacts(deal: Deal, step: Step, member: Member, unfit: (member: Member) => Item["fault"]): Item {
  const act = latestActs(step).get(member.key) ?? null;
  const skip = step.skips[member.key] ?? null;
  const note = step.sentBack[member.key];
  const fault = note === undefined ? (act ? act.failure : unfit(member)) : { kind: "sent_back" as const, reason: note };
  let status: ItemStatus;
  if (skip) status = "skipped";
  else if (hasLeft(act)) status = act?.state === "done" ? "done" : "running";
  else if (step.stopped || step.stops[member.key]) status = step.stops[member.key] ?? "stopped";
  else if (step.repeats && step.status !== "closed" && isLeftOut(deal, member)) status = "stopped";
  else if (isUnsent(act)) status = act?.state === "held" ? "held" : "running";
  else status = fault ? "set_aside" : "open";
  return { member, status, act, fault, skip };
}

/** Nothing can take back what has gone, or what may have. */
const canBeDropped = (item: Item): boolean =>
  !hasEnded(item) && !hasLeft(item.act) && item.fault?.kind !== "unconfirmed" && item.fault?.kind !== "contradicted";

/** The act that an each-time step has approved once, read as an item that stands beside the list. */
export function standingItem(deal: Deal, step: Step, listens: boolean, moment: Moment): Item {
  const unfit = blockOf(step)?.address ? () => null : faultFromStart(deal, step, moment);
  const item = fromFacts(
    deal,
    step,
    bareMember(STANDING, step.repeats?.on === "upload" ? "each upload" : "each reply"),
    unfit,
  );
  if (hasEnded(item) || item.status === "running") return item;
  if (!listens || (needsAgent(item) && moment.passed(finishesAt(deal)))) return { ...item, status: "not_needed" };
  return step.status === "upcoming" ? { ...item, status: "waiting" } : item;
}

function isUntilMet(deal: Deal, step: Step, items: readonly Item[], moment: Moment): boolean {
  const until = step.repeats?.until;
  return !!until && items.filter((item) => meets(deal, step, item, until, moment)).length >= (until.count ?? 1);
}

/** `after_each` has one item in hand at a time: only the first unwritten one opens, and only when none is under way. */
function holdBack(items: readonly Item[]): void {
  let isBusy = items.some(({ status }) => status === "held" || status === "running");
  for (const item of items) {
    if (item.status !== "open") continue;
    if (isBusy) item.status = "waiting";
    isBusy = true;
  }
}

export function itemsOf(
  deal: Deal,
  step: Step,
  members: readonly Member[],
  { condition, standing, moment }: { condition: (member: Member) => Verdict; standing: Item | null; moment: Moment },
): Item[] {
  const unfit = faultFromStart(deal, step, moment);
  const items = members.map((member) => fromFacts(deal, step, member, unfit));
  const isMet = isUntilMet(deal, step, items, moment);
  const oneByOne = paceOf(deal, step) === "after_each";
  const hasOpened = isDated(step) && (oneByOne || step.kind === "do") ? datesOpening(deal, step, moment) : () => true;
  const expires = (isDated(step) || isEachTime(step)) && step.kind !== "do" && !deal.ending;
  // Dates move by whole days, so a pause can put the last one up to a day further on than it puts the finish.
  const lastChance = finishesAt(deal) + (isDated(step) ? deal.pauses.length * DAY : 0);

  function laterStatus(item: Item, isOpen: boolean): ItemStatus {
    const isBenchs = standing !== null && item.status === "open";
    const verdict = isMet ? false : condition(item.member);
    if (verdict === false || (isBenchs && hasEnded(standing))) return "not_needed";
    if (item.status === "open" && deal.ending && standing?.status !== "running") return "stopped";
    if (expires && !isBenchs && needsAgent(item) && moment.passed(lastChance)) return "not_needed";
    const isEarly =
      verdict === null ||
      (item.status === "held" && isUnnamed(deal, item.member)) ||
      !isOpen ||
      step.status === "upcoming" ||
      (isBenchs && standing.status !== "running");
    return isEarly ? "waiting" : item.status;
  }

  for (const [index, item] of items.entries()) {
    const isOpen = hasOpened(item);
    const stored = step.endings?.[index]?.status;
    if (stored && item.status !== "skipped" && !hasLeft(item.act)) item.status = stored;
    else if (canBeDropped(item)) item.status = laterStatus(item, isOpen);
  }
  if (oneByOne) holdBack(items);
  return items;
}
