import { EventEmitter, once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { LIMITS } from "../../../lib/core/limits";
import type { Action } from "../../../lib/doors/action";
import type { Client } from "../client";
import type { Scene } from "../scene";
import { Tally } from "../tally";

interface CurrentStep {
  submission: { actions: Action[] };
}

/** How long a person watches the page while the agent has the ball, before they leave it until the next round. */
const WATCHED_MS = 3000;
/** What a person says with Deny. */
export const DENIAL = "Do not send this";
const MOST_REWRITES = 2;
const ANSWERS_A_REPLY = 0.5;

/** Lines that mail software is known to mangle, so that "word for word" is put to work. */
const CLOSINGS = [
  "See you there.",
  ".\n. A line that starts with a dot.",
  "From here on it is downhill.  \nGrüße, 友よ 🙂",
  `It is at https://example.com/party?a=1&b=%20 ${"and a very long line ".repeat(60)}to end on.`,
];

/** The reply or the item that a form is about. */
const subjectOf = ({ template, endpoint, repeat_item }: Action): string =>
  String(template.in_reply_to ?? /replies\/(.*)\/dismiss/.exec(endpoint)?.[1] ?? repeat_item ?? endpoint);

/** An agent that knows nothing of its plans. It waits on `attention`, and fills the blanks in the forms that it is given. */
export class Agent {
  readonly #written = new Tally();
  /** Its passes over each deal. */
  readonly passes = new Tally();
  readonly #passed = new EventEmitter();

  constructor(
    private readonly scene: Scene,
    readonly name: string,
    readonly client: Client,
    /** It files a list in one call. One that does not has its person allowing cards while it still writes. */
    private readonly batches: boolean,
  ) {}

  /** Whether it has been over a deal more than `passes` times, or soon is. A live page tells a person as much. */
  async movesOn(dealId: string, passes: number): Promise<boolean> {
    if (this.passes.of(dealId) <= passes)
      await once(this.#passed, dealId, { signal: AbortSignal.timeout(WATCHED_MS) }).catch(() => {});
    return this.passes.of(dealId) > passes;
  }

  async work(until: AbortSignal): Promise<void> {
    while (!until.aborted) {
      const { attention } = await this.client.get<{ attention: { kind: string; call: Action }[] }>(
        "/api/bench/me/attention?wait=5",
      );
      // The plan is filed by whoever sets the deal up.
      const asked = attention.filter(({ kind }) => kind !== "file_informed_plan").map(({ call }) => call);
      // Several rows can lead to one deal's step.
      const calls = [...new Map(asked.map((call) => [call.endpoint, call])).values()];
      const moved = await Promise.all(
        calls.map(async (call) => {
          const hasMoved = await this.#follow(call);
          const dealId = /deals\/([^/]+)/.exec(call.endpoint)?.[1] ?? "";
          this.passes.add(dealId);
          this.#passed.emit(dealId);
          return hasMoved;
        }),
      );
      if (!moved.includes(true)) await sleep(200);
    }
  }

  async #follow(call: Action): Promise<boolean> {
    if (call.method !== "GET") return this.#file(call);
    const step = await this.client.get<CurrentStep>(call.endpoint);
    const choices = new Map<string, Action>();
    for (const form of step.submission.actions) {
      // A skip or a dismissal comes after the form to write, if there is one.
      const write = choices.get(subjectOf(form));
      if (!write || this.#givesUp(write, form)) choices.set(subjectOf(form), form);
    }
    // Messages have a row of their own in `attention`.
    const offered = [...choices.values()].filter(({ action }) => action !== "post_step_message");
    // With the off switch thrown, an outcome would close a list on those who have yet to be written to.
    const writes = offered.filter(({ action }) => action !== "submit_step_outcome");
    const forms = writes.length > 0 ? writes : offered;
    const isForList = ({ action, repeat_item, template }: Action) =>
      this.batches && action === "propose_act" && !!repeat_item && !template.in_reply_to;
    let moved = false;
    for (const endpoint of new Set(forms.filter(isForList).map(({ endpoint }) => endpoint))) {
      const list = forms.filter((form) => isForList(form) && form.endpoint === endpoint).slice(0, LIMITS.actsInCall);
      moved = (await this.client.attempt(endpoint, { acts: list.map((form) => this.#fill(form)) })) || moved;
    }
    for (const form of forms.filter((one) => !isForList(one))) moved = (await this.#file(form)) || moved;
    return moved;
  }

  #givesUp(write: Action, skip: Action): boolean {
    const tries = this.#written.of(write.endpoint + subjectOf(write));
    if (tries > MOST_REWRITES) return true;
    if (write.template.in_reply_to)
      return !this.scene.dice.chance(`answer ${write.item_label} ${tries}`, ANSWERS_A_REPLY);
    // The form quotes the person, also while the off switch hides the list.
    return skip.result.includes(DENIAL);
  }

  #file(form: Action): Promise<boolean> {
    return this.client.attempt(form.endpoint, this.#fill(form));
  }

  #fill(form: Action): object {
    const label = form.item_label ?? "friend";
    this.#written.add(form.endpoint + subjectOf(form));
    // No two letters have the same words, which is how the judge tells them apart.
    const letter = `letter ${this.#written.add(label)} to ${label} from ${this.name}`;
    const words: Record<string, string> = {
      subject: "A party on Saturday",
      body_text: `Hello,\n\nThis is ${letter}.\n${this.scene.dice.oneOf(`closing of ${letter}`, CLOSINGS)}`,
    };
    const filled = Object.entries(form.template).map(([field, value]) => [
      field,
      value === "" ? (words[field] ?? "There is no more to be done here.") : value,
    ]);
    return Object.fromEntries(filled);
  }
}
