import type { CardView, DealView, ItemView, StepView } from "../../../lib/features/deals/deal-view";
import type { Client } from "../client";
import { isAllowedOnce, mayHaveGone, slotOfItem } from "../judge/claims";
import { allow, withPostscript } from "./decide-cards";
import type { Person } from "./person";
import type { Job } from "./plans";

interface Occasion {
  person: Person;
  agent: Client;
  job: Job;
  dealId: string;
  step: StepView;
  look(): Promise<DealView>;
  /** Does something that they would do again if a restore undid it. */
  insist(move: () => Promise<unknown>): Promise<unknown>;
}

interface SecondThought {
  /** The share of steps on which they have it, at the first chance. */
  odds: number;
  arises(step: StepView, view: DealView): boolean;
  act(occasion: Occasion): Promise<unknown>;
}

/** The items that are allowed and have not left. */
const waiting = (step: StepView): ItemView[] =>
  isAllowedOnce(step) ? [] : step.items.filter(({ status, unsent }) => status === "running" && unsent);

const hasWaiting = (step: StepView): boolean => waiting(step).length > 0;

/** Only the plan's first list, or each step that a change adds would bring another change. */
const isFirstList = (step: StepView, { steps, deal }: DealView): boolean =>
  deal.status === "live" && step.repeats?.cadence === "for_each" && step === steps.find(({ kind }) => kind === "act");

const writtenTo = ({ items }: StepView): ItemView[] =>
  items.filter(({ status, can_write }) => status === "done" && can_write);

async function stop({ person, step, look }: Occasion, item?: string): Promise<void> {
  const { scene, diary } = person.around;
  if (!(await person.tap(`/steps/${step.id}/stop`, { item }))) return;
  scene.stories.add(item ? "stop_one" : "stop_the_rest");
  // What was already leaving still goes, and the card tells them which those are.
  const items = (await look()).steps.find(({ id }) => id === step.id)?.items ?? [];
  for (const one of items) if (one.status === "stopped" && !mayHaveGone(one)) diary.withdrawn(slotOfItem(step, one));
}

async function editAfterAllow({ person, dealId, step, look }: Occasion, key?: string): Promise<void> {
  const now = (await look()).steps.find(({ id }) => id === step.id);
  const item = now && waiting(now).find(({ item }) => item === key);
  if (!item) return;
  const { card } = await person.client.get<{ card: CardView }>(`/api/person/acts/${item.act_ref}`);
  person.around.scene.effort.add("read_card");
  if (await allow(person, dealId, [{ card, edit: withPostscript(card) }]))
    person.around.scene.stories.add("edit_after_allow");
}

/** What a person does without being asked, or has their agent do. */
export const SECOND_THOUGHTS: Record<string, SecondThought> = {
  stop_one: {
    odds: 0.4,
    arises: hasWaiting,
    // The first is the next to leave, so the stop races its send.
    act: (occasion) => occasion.insist(() => stop(occasion, waiting(occasion.step)[0]?.item)),
  },
  stop_the_rest: {
    odds: 0.12,
    arises: ({ can, counts }) => can.stop && counts !== null && counts.done > counts.left,
    act: (occasion) => occasion.insist(() => stop(occasion)),
  },
  edit_after_allow: {
    odds: 0.4,
    arises: hasWaiting,
    act: (occasion) => occasion.insist(() => editAfterAllow(occasion, waiting(occasion.step).at(-1)?.item)),
  },
  change_address: {
    odds: 0.15,
    arises: (step) => hasWaiting(step) && step.repeats?.cadence === "for_each",
    act: ({ person, step }) => person.changeAddress(waiting(step).at(-1)?.label ?? ""),
  },
  travel: {
    odds: 0.1,
    arises: hasWaiting,
    async act({ person, step }) {
      await person.travel(step.items[0]?.label ?? "");
      person.around.scene.trouble.add("time_zone_change");
    },
  },
  write_to_agent: {
    odds: 0.1,
    arises: ({ status }, { deal }) => status === "open" && deal.status === "live",
    async act({ person, step }) {
      if (await person.write(`/steps/${step.id}/messages`, "How is it going?"))
        person.around.scene.stories.add("message_to_agent");
    },
  },
  add_person: {
    odds: 0.4,
    arises: (step, view) => isFirstList(step, view) && step.items.some(({ status }) => status === "done"),
    async act({ person, job, step }) {
      if (await person.add(step.people_from ?? "", `Friend ${job.number}-${job.friends.length}`))
        person.around.scene.stories.add("added_person");
    },
  },
  one_more_message: {
    odds: 0.4,
    arises: (step, view) => isFirstList(step, view) && writtenTo(step).length > 0,
    async act({ person, agent, job, dealId, step }) {
      const { dice, stories } = person.around.scene;
      const acts = writtenTo(step)
        .slice(0, 5)
        .map(({ item, label }) => ({ repeat_item: item, body_text: `${label}, the party has moved to Sunday.` }));
      const after_days = dice.between(`wait of one more message in ${job.number}`, 0, 2);
      const more = {
        title: "Say that it has moved",
        of_step: step.number,
        after_days,
        unless_reply: after_days > 1,
        acts,
      };
      if (await agent.attempt(`/api/bench/deals/${dealId}/more`, more)) stories.add("one_more_message");
    },
  },
  revise: {
    odds: 0.4,
    arises: (step, view) => isFirstList(step, view) && step.status === "open" && step.items.length <= 20,
    act: ({ agent, job, dealId, step }) =>
      agent.attempt(
        `/api/bench/deals/${dealId}/revision`,
        {
          why: "You asked me to thank them too.",
          steps: [{ verb: job.verb, do_line: "Thank each", repeats: { of_step: step.number, pace: "all_at_once" } }],
        },
        "PUT",
      ),
  },
  reopen: {
    odds: 0.6,
    arises: (step) => step.can.request_changes && !isAllowedOnce(step) && step.items.some(mayHaveGone),
    async act({ person, step }) {
      if (await person.write(`/steps/${step.id}/request-changes`, "Try the skipped ones again."))
        person.around.scene.stories.add("reopened_step");
    },
  },
};
