import { LIMITS } from "../limits";
import { latestActs } from "./act";
import { merged, stepAt } from "./change";
import { type Deal, type Member, ONLY, type Step } from "./deal";
import type { Item } from "./item";
import type { PlannedStep } from "./planned-step";
import { strideOf } from "./schedule";
import { handedOver, sourceOf } from "./sources";
import { isDated, isEachTime, isExtra } from "./step";
import { afterPauses, finishesAt, type Moment, NEVER, planDay } from "./time";

export interface List {
  members: readonly Member[];
  /** More members may still come. */
  grows: boolean;
}

/** Reads an earlier step's count. */
export type Read = (step: Step) => { items: readonly Item[]; grows: boolean };

export const bareMember = (key: string, label: string): Member => ({
  key,
  label,
  data: null,
  emails: [],
  phones: [],
  contactId: null,
});

/** What a step gives to the later steps that run over it. */
function listFrom(source: Step, read: Read): List {
  if (!source.repeats) return { members: handedOver(source), grows: source.status !== "closed" };
  const { items, grows } = read(source);
  return { members: items.map((item) => item.member), grows };
}

function baseList(deal: Deal, step: Step, read: Read): List | null {
  const { of_step, times } = step.repeats ?? {};
  if (of_step === undefined) {
    if (times === undefined) return null;
    return {
      members: Array.from({ length: times }, (_, index) => bareMember(`${index + 1}`, `${index + 1}`)),
      grows: false,
    };
  }
  const source = sourceOf(deal, step);
  if (!source) return { members: [], grows: false };
  const list = listFrom(source, read);
  if (source.formerCards.length === 0) return list;
  const listed = new Set(list.members.map((member) => member.key));
  const actedOn = new Set(
    [...latestActs(step).keys()].map((key) => (isDated(step) ? key.slice(key.indexOf(":") + 1) : key)),
  );
  return {
    ...list,
    members: [...source.formerCards.filter(({ key }) => actedOn.has(key) && !listed.has(key)), ...list.members],
  };
}

export const datesIn = (step: PlannedStep): number => Math.ceil((step.repeats?.days ?? 1) / strideOf(step));

function dated(step: Step, base: List | null): List {
  const members: Member[] = [];
  for (let day = 1; day <= datesIn(step) && members.length < LIMITS.itemsInDeal; day++) {
    const name = `${strideOf(step) === 1 ? "Day" : "Week"} ${day}`;
    if (!base) members.push(merged(bareMember(`${day}`, name), { day }));
    for (const member of base?.members ?? []) {
      members.push(
        merged(member, { key: `${day}:${member.key}`, label: `${name} · ${member.label}`, day, of: member.key }),
      );
    }
  }
  return { members, grows: base?.grows ?? false };
}

/** An each-time step listens for its days. One that the agent handles cannot outlast the finish date. */
export function listensUntil(deal: Deal, step: Step): number {
  const start = step.openedAt ?? NEVER;
  const end = afterPauses(deal, start, start + (step.repeats?.days ?? 0) * planDay(deal));
  return step.repeats?.pace === "after_each" ? Math.min(end, finishesAt(deal)) : end;
}

/** A step's list as it would be drawn up now. One that does not repeat is a list of one. */
export function freshList(deal: Deal, step: Step, moment: Moment, read: Read): List {
  if (!step.repeats) return { members: [bareMember(ONLY, step.title)], grows: false };
  if (isExtra(step)) return { members: step.triggers, grows: false };
  if (isEachTime(step)) return { members: step.triggers, grows: !moment.passed(listensUntil(deal, step)) };
  const base = baseList(deal, step, read);
  return isDated(step) ? dated(step, base) : (base ?? { members: [], grows: false });
}

/** A step keeps the list that it once closed with. Open again, it also gains whoever is new. */
export function membersOf(deal: Deal, step: Step, moment: Moment, read: Read): List {
  if (!step.endings) return freshList(deal, step, moment, read);
  const kept = step.endings.map(({ member }) => member);
  if (step.status === "closed" || isEachTime(step)) return { members: kept, grows: false };
  const { members, grows } = freshList(deal, step, moment, read);
  // A map keeps a key's first place, and takes its last value.
  return { members: [...new Map([...kept, ...members].map((member) => [member.key, member])).values()], grows };
}

/** What a `choose` step offers. Null while the agent still has to file the options. */
export function optionsOf(deal: Deal, step: Step, read: Read): List | null {
  const { options, of_step } = step.terms;
  if (options?.length && step.round === 0)
    return { members: options.map((label, index) => bareMember(`option-${index + 1}`, label)), grows: false };
  if (of_step !== undefined) return listFrom(stepAt(deal, of_step), read);
  return step.outcome && { members: step.outcome.cards, grows: false };
}
