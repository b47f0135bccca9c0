import type { CardView, DealView, StepView } from "../../../lib/features/deals/deal-view";
import { askedOf } from "../../rig/asked";
import { isFinished, slotOfItem } from "../judge/claims";
import { noteForgotten, settleDoubts } from "./after-restore";
import type { Agent } from "./agent";
import { decideCards, tapStaleScreen } from "./decide-cards";
import type { Person } from "./person";
import { type Job, NUDGE } from "./plans";
import { SECOND_THOUGHTS } from "./second-thoughts";

/** An agent that keeps the ball for this many passes is left to it until the next round. */
const MOST_WAITS = 4;
/** A card that came back for ever would otherwise never let the round end. */
const MOST_LOOKS = 200;
const ALLOWS_A_REVISION = 0.75;

/** An each-time response is allowed for its step as a whole. */
const slotsIn = (steps: StepView[]): string[] =>
  steps.flatMap((step) => [step.id, ...step.items.map((item) => slotOfItem(step, item))]);

/** One deal, as its person lives with it: they know only what its card shows. */
export class WatchedDeal {
  /** The card when they last looked. */
  view: DealView | null = null;
  readonly #thought = new Set<string>();
  #otherTab: CardView[] = [];
  readonly #insisted: { at: number; move(): Promise<unknown> }[] = [];
  #restore: { since: number; endHold(): void } | null = null;

  constructor(
    private readonly person: Person,
    private readonly agent: Agent,
    readonly job: Job,
    readonly id: string,
  ) {}

  get isOver(): boolean {
    return this.view !== null && isFinished(this.view) && !this.#restore;
  }

  /** Opens the page, and taps until nothing more is asked of them. */
  async visit(): Promise<void> {
    let [waits, hasTapped] = [0, false];
    await this.#recover();
    for (let looks = 0; looks < MOST_LOOKS; looks++) {
      const passes = this.agent.passes.of(this.id);
      const view = await this.#look();
      if ((await this.#thinkAgain(view)) || (await this.#doWhatIsAsked(view))) [waits, hasTapped] = [0, true];
      else if (view.turn.whose_turn !== "agent" || ++waits > MOST_WAITS) break;
      else if (!(await this.agent.movesOn(this.id, passes))) break;
    }
    for (const card of this.#otherTab.splice(0)) await tapStaleScreen(this.person, this.id, card);
    if (hasTapped) this.person.around.scene.effort.add("visit");
  }

  /** The items of the steps with a condition, dates or a trigger, which the off switch must hold. */
  slotsThatStandStill(): string[] {
    const standsStill = ({ repeats, title }: StepView) =>
      repeats && (repeats.cadence !== "for_each" || title === NUDGE);
    return slotsIn(this.view?.steps.filter(standsStill) ?? []);
  }

  /** Call it while sending is still paused. They put things right at their next visit, even if the deal was over. */
  async hearOfRestore(since: number): Promise<void> {
    const { steps } = await this.#look();
    await noteForgotten(this.person, this.id, since);
    const endHold = this.person.around.diary.hold("after the restore, before its person carried on", slotsIn(steps));
    this.#restore = { since, endHold };
  }

  /** As the notice tells them: they stop and edit again what they had, and only then carry on. */
  async #recover(): Promise<void> {
    if (!this.#restore) return;
    const [{ person }, { since, endHold }] = [this, this.#restore];
    const { stories } = person.around.scene;
    this.#restore = null;
    await settleDoubts(person, await this.#look());
    for (const { move } of this.#insisted.filter(({ at }) => at > since)) {
      await move();
      stories.add("done_again_after_restore");
    }
    const { deal } = await this.#look();
    endHold();
    if (deal.can_carry_on && (await person.tap(`/deals/${this.id}/carry-on`))) stories.add("carried_on");
  }

  #insist = async (move: () => Promise<unknown>): Promise<void> => {
    await move();
    this.#insisted.push({ at: this.person.around.scene.tick(), move });
  };

  #look = async (): Promise<DealView> => {
    this.view = await this.person.client.get<DealView>(`/api/person/deals/${this.id}`);
    for (const { number, line } of this.view.steps)
      if (line?.includes("tomorrow") && this.#isFirst(`cap ${number}`))
        this.person.around.scene.stories.add("step_over_the_cap");
    return this.view;
  };

  #isFirst(thought: string): boolean {
    return !this.#thought.has(thought) && !!this.#thought.add(thought);
  }

  async #thinkAgain(view: DealView): Promise<boolean> {
    const { person, agent, job } = this;
    for (const step of view.steps.filter(({ kind }) => kind === "act")) {
      for (const [name, { odds, arises, act }] of Object.entries(SECOND_THOUGHTS)) {
        const thought = `${name} on step ${step.number} of ${this.job.number}`;
        if (!arises(step, view) || !this.#isFirst(thought) || !person.around.scene.dice.chance(thought, odds)) continue;
        await act({ person, agent: agent.client, job, dealId: this.id, step, look: this.#look, insist: this.#insist });
        return true;
      }
    }
    return false;
  }

  async #decideRevision(hash: string): Promise<void> {
    const { dice, effort, stories } = this.person.around.scene;
    const allows = dice.chance(`revision of ${this.job.number}`, ALLOWS_A_REVISION);
    effort.add("read_card");
    if (await this.person.tap(`/deals/${this.id}/revision`, { hash, verdict: allows ? "allow" : "decline" }))
      stories.add(allows ? "revision_allowed" : "revision_declined");
  }

  async #doWhatIsAsked(view: DealView): Promise<boolean> {
    const { person } = this;
    const asked = askedOf(view);
    if (view.revision) await this.#decideRevision(view.revision.hash);
    else if (asked?.to === "pick") await person.pick(asked.step.id, this.job.friends);
    else if (asked?.to === "mend_account") await person.linkAccount();
    else if (asked?.to === "choose_account")
      await person.tap(`/steps/${asked.step.id}/account`, {
        account: person.accounts[asked.step.account?.channel ?? ""],
      });
    else if (asked?.to === "decide_cards") this.#otherTab.push(...(await decideCards(person, this.id, view.cards)));
    else if (asked?.to === "finish") await person.tap(`/deals/${this.id}/finish`, { verdict: "yes" });
    else return false;
    return true;
  }
}
