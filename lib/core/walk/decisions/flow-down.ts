import { hashOf } from "../../hash";
import { isAside } from "../act";
import { stepAt, withdrawAct, withEdge, withStep } from "../change";
import { type Act, type Deal, type Ending, type Member, ONLY, type Step } from "../deal";
import { mightStillGo } from "../item";
import { rootKey } from "../left-out";
import { freshList, optionsOf } from "../members";
import { sourcesOf } from "../sources";
import { isDated, isExtra, isInPlay } from "../step";
import { conditionNow, state } from "../step-repeats";
import { Moment } from "../time";

const readsChoice = ({ only_if }: Step): boolean => only_if?.outcome === "chosen" || only_if?.outcome === "not_chosen";

const restsOn = (deal: Deal, step: Step, source: Step): boolean =>
  sourcesOf(deal, step).some(({ id }) => id === source.id) ||
  (readsChoice(step) && step.only_if?.step === source.number);

/** Before a list changes, the loops over it note who is on it. A card that then goes is not needed, and does not vanish. */
export function withListsKept(deal: Deal, source: Step): Deal {
  const loops = deal.steps.filter((step) => step.repeats && isInPlay(step) && restsOn(deal, step, source));
  return loops.reduce((next, step) => {
    const { items } = state(deal, step, deal.clock.at);
    const endings = items.map(({ member }, index) => ({ member, status: step.endings?.[index]?.status ?? null }));
    return withStep(next, step.number, { endings });
  }, deal);
}

function withdrawn(deal: Deal, step: Step, isStale: (act: Act) => boolean): Deal {
  return step.acts
    .filter((act) => mightStillGo(act) && !isAside(act) && isStale(act))
    .reduce((next, act) => withdrawAct(next, step.number, act), deal);
}

const reopened = (deal: Deal, { number, status }: Step, changes: Partial<Step>): Deal =>
  status === "closed"
    ? withEdge(withStep(deal, number, { ...changes, status: "open", closedAt: null }), "step_reopened", {
        step: number,
      })
    : withStep(deal, number, changes);

/** What was written on the strength of a choice is written again. */
function choiceReopened(deal: Deal, choice: Step): Deal {
  const following = deal.steps.filter((step) => step.number > choice.number && isInPlay(step) && !step.repeats);
  return following.reduce(
    (next, step) =>
      step.kind === "work" && step.outcome && !step.outcome.approved
        ? withStep(next, step.number, { outcome: null, round: step.round + 1 })
        : withdrawn(next, step, () => true),
    reopened(deal, choice, { answer: null, endings: null }),
  );
}

function intoChoice(deal: Deal, choice: Step): Deal {
  const options = optionsOf(deal, choice, (source) => state(deal, source, deal.clock.at))?.members ?? [];
  const { answer } = choice;
  if (!answer) return choice.status === "closed" && options.length > 0 ? choiceReopened(deal, choice) : deal;
  const members = options.filter(({ key }) => answer.members.some((picked) => picked.key === key));
  if (members.length < answer.members.length) return choiceReopened(deal, choice);
  return withStep(deal, choice.number, { answer: choiceAnswer(choice, members) });
}

export function choiceAnswer({ terms }: Step, members: readonly Member[]): NonNullable<Step["answer"]> {
  const labels = members.map(({ label }) => label);
  return { members, values: { [terms.name ?? "choice"]: labels.length === 1 ? (labels[0] ?? null) : labels } };
}

function intoLoop(deal: Deal, step: Step): Deal {
  const now = deal.clock.at;
  const read = (source: Step) => state(deal, source, now);
  const isOfCards = sourcesOf(deal, step).at(-1)?.kind === "work" && !step.repeats?.until && !isDated(step);
  const { members } = freshList(deal, step, new Moment(now), read);
  const kept = new Map(step.endings?.map(({ member }) => [member.key, member]));
  const changed = new Set(
    members
      .filter(({ key, data }) => kept.has(key) && hashOf(kept.get(key)?.data) !== hashOf(data))
      .map(({ key }) => key),
  );
  // A card that had gone may be back, or a choice made anew. Any other condition comes out as it did.
  const condition = conditionNow(deal, step);
  const isAskedAgain = ({ member, status }: Ending) =>
    isOfCards && status === "not_needed" && condition(member) !== false;
  const hasNews = step.endings?.some(isAskedAgain) || members.some(({ key }) => !kept.has(key));
  const endings = step.endings?.map((ending) => (isAskedAgain(ending) ? { ...ending, status: null } : ending)) ?? null;
  return withdrawn(hasNews && step.endings ? reopened(deal, step, { endings }) : deal, step, ({ item }) =>
    changed.has(item),
  );
}

/**
 * A list has changed. Every loop over it gains the new members, closed or not, what was written for a card that has
 * changed is written again, and a choice whose pick has gone opens again.
 */
export function flowDown(deal: Deal, number: number): Deal {
  return deal.steps.slice(number).reduce((next, { number: later }) => {
    const step = stepAt(next, later);
    if (step.status === "upcoming" || step.stopped || isExtra(step) || !restsOn(next, step, stepAt(next, number)))
      return next;
    if (step.kind === "choose") return intoChoice(next, step);
    return step.repeats ? intoLoop(next, step) : next;
  }, deal);
}

const readsAnswer = ({ only_if }: Step): boolean =>
  only_if?.outcome === "yes" || only_if?.outcome === "no" || only_if?.field !== undefined;

/** What somebody answered has been noted anew, so a step that took them for not needed asks its condition again. */
export function reconsidered(deal: Deal, item: string): Deal {
  const isTheirs = ({ member, status }: Ending) =>
    status === "not_needed" && [ONLY, rootKey({ key: item })].includes(rootKey(member));
  const asking = deal.ending
    ? []
    : deal.steps.filter((step) => readsAnswer(step) && !step.stopped && step.endings?.some(isTheirs));
  return asking.reduce((next, step) => {
    const condition = conditionNow(next, step);
    const isWanted = (ending: Ending) => isTheirs(ending) && condition(ending.member) === true;
    const endings = step.endings?.map((ending) => (isWanted(ending) ? { ...ending, status: null } : ending)) ?? null;
    return step.endings?.some(isWanted) ? reopened(next, step, { endings: step.repeats ? endings : null }) : next;
  }, deal);
}
