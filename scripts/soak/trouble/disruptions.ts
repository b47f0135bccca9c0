import type { Dice } from "../../rig/dice";
import { Tally } from "../tally";
import type { Supervised } from "./supervised";

/**
 * Where in a send the sender is killed: before the provider has the body, when it has kept it and not yet said so,
 * or just after it has said so. `any_process` takes one by lot, whatever it is doing.
 */
const MOMENTS = ["before_body", "before_acknowledgement", "after_acknowledgement", "any_process"] as const;

export interface Kill {
  /** It falls due once the providers have kept this many messages. */
  afterMails: number;
  moment: (typeof MOMENTS)[number];
  /** For `any_process`. */
  lot: number;
}

/** Seeded counts of letters, one in each equal stretch. The last fifth is left out, as not every planned letter goes. */
export function spreadOver(dice: Dice, what: string, count: number, letters: number): number[] {
  const stretch = Math.floor((letters * 0.8) / count);
  return Array.from({ length: count }, (_, index) => index * stretch + dice.between(`${what} ${index}`, 1, stretch));
}

export const planKills = (dice: Dice, count: number, letters: number): Kill[] =>
  spreadOver(dice, "kill", count, letters).map((afterMails, index) => ({
    afterMails,
    moment: MOMENTS[index % MOMENTS.length] ?? "any_process",
    lot: dice.between(`victim ${index}`, 0, 999),
  }));

interface Outages {
  afterMails: number[];
  cause(): Promise<void>;
}

/** Deals the kills and the database crashes. A provider calls it in the middle of each send, and waits for it. */
export class Disruptions {
  readonly processes: Supervised[] = [];
  readonly dealt = new Tally(MOMENTS);
  readonly #kills: Kill[];
  #mails = 0;
  #outage = Promise.resolve();

  constructor(
    kills: readonly Kill[],
    private readonly outages?: Outages,
  ) {
    this.#kills = [...kills];
  }

  get kills(): number {
    return MOMENTS.reduce((sum, moment) => sum + this.dealt.of(moment), 0);
  }

  /** Says whether the sender was killed. */
  async beforeBody(login: string): Promise<boolean> {
    const victim = this.#victim("before_body", login);
    await victim?.kill();
    return victim !== undefined;
  }

  async afterBody(login: string): Promise<void> {
    this.#mails++;
    if (this.outages?.afterMails.includes(this.#mails)) this.#outage = this.#outage.then(this.outages.cause);
    await (this.#victim("before_acknowledgement", login) ?? this.#victim("any_process", login))?.kill();
    const late = this.#victim("after_acknowledgement", login);
    // The acknowledgement is written before the event loop turns.
    if (late) setImmediate(() => late.server && late.kill());
  }

  /** Resolves once everything that was struck is running again. */
  async healed(): Promise<void> {
    await this.#outage;
    await Promise.all(this.processes.map(({ ready }) => ready));
  }

  /** Stops every process, does something with the bench down, and starts them again. */
  async restart(signal: NodeJS.Signals, meanwhile: () => Promise<void> | void): Promise<void> {
    await Promise.all(this.processes.map((supervised) => supervised.stop(signal)));
    await this.#outage;
    await meanwhile();
    for (const supervised of this.processes) supervised.start();
    await this.healed();
  }

  #victim(moment: Kill["moment"], login: string): Supervised | undefined {
    const [next] = this.#kills;
    if (next?.moment !== moment || next.afterMails > this.#mails) return undefined;
    const up = this.processes.filter(({ server }) => server);
    const victim = moment === "any_process" ? up[next.lot % up.length] : up.find(({ name }) => name === login);
    if (victim) {
      this.#kills.shift();
      this.dealt.add(moment);
    }
    return victim;
  }
}
