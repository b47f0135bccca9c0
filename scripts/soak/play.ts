import { setTimeout as sleep } from "node:timers/promises";
import type { Job } from "./cast/plans";
import { WatchedDeal } from "./cast/watched-deal";
import { planEpisodes } from "./episodes";
import { claimsOf } from "./judge/claims";
import type { Evidence } from "./judge/evidence";
import type { Stage } from "./stage";
import type { Disruptions } from "./trouble/disruptions";

/** Whatever the size of the run, so that every episode meets new deals. */
const ROUNDS_OF_HIRING = 12;
/** Some two months after the last hire. The longest plan needs under two weeks, so what has not ended by then is stuck. */
const ROUNDS_TO_FINISH = 120;
const QUIET_MS = 400;
/** The share of clock jumps that do not wait for the sends in flight. */
const IMPATIENT = 0.2;

const promisesOf = ({ view }: WatchedDeal): number[] =>
  view?.steps.flatMap(({ next_at }) => (next_at ? Date.parse(next_at) : [])) ?? [];

/**
 * Lives through the jobs. In each round some new ones begin, friends write back, and people visit their deals while the
 * agents work. Then the clock jumps. It ends when two looks at every card, a jump apart, find the same finished state.
 */
export async function play(stage: Stage, disruptions: Disruptions, jobs: readonly Job[]): Promise<Evidence> {
  const { scene, people, agents, friends, log, phoneNetwork, calendar, diary } = stage;
  const deals: WatchedDeal[] = [];
  const claims = () => deals.flatMap(({ view }) => (view ? claimsOf(view) : []));

  async function hire(job: Job): Promise<WatchedDeal> {
    const person = scene.dice.oneOf(`person of ${job.number}`, people);
    const agent = scene.dice.oneOf(`agent of ${job.number}`, agents);
    if (!person || !agent) throw new Error("The soak needs a person and an agent.");
    return new WatchedDeal(person, agent, job, await person.hire(agent.client, job));
  }

  async function quiet(): Promise<void> {
    do await sleep(QUIET_MS / 4);
    while (Date.now() - log.busyUntil < QUIET_MS);
  }

  async function rounds(): Promise<void> {
    const planned = planEpisodes(stage);
    const toHire = [...jobs];
    let lastState = "";
    for (let round = 0; round < ROUNDS_OF_HIRING + ROUNDS_TO_FINISH; round++) {
      const episodes = planned[round] ?? [];
      for (const { before } of episodes) await before?.(deals);
      const share = Math.ceil(toHire.length / Math.max(1, ROUNDS_OF_HIRING - round));
      const hired = toHire.splice(0, episodes.some(({ stopsHiring }) => stopsHiring) ? 0 : share);
      deals.push(...(await Promise.all(hired.map(hire))));
      const live = deals.filter((deal) => !deal.isOver);
      const isClosing = episodes.length + toHire.length + live.length === 0 && !friends.haveMoreToSend;
      if (isClosing) await disruptions.healed().then(quiet).then(phoneNetwork.calledBack);
      const visits = (isClosing ? deals : live).map((deal) => deal.visit());
      await Promise.all([...visits, friends.write(), ...episodes.map(({ during }) => during?.())]);
      for (const { after } of episodes) await after?.(deals);
      console.error(
        `${Math.round(process.uptime())} s, day ${calendar.daysPassed()}: ${live.length} deals in play, ${log.messages.length} messages, ${disruptions.kills} kills`,
      );

      const state = isClosing ? JSON.stringify([claims(), log.messages.length]) : "";
      if (isClosing && state === lastState) return;
      lastState = state;
      if (!scene.dice.chance(`impatient ${round}`, IMPATIENT)) await quiet();
      await calendar.jump(round, deals.flatMap(promisesOf));
    }
    await Promise.all(deals.map((deal) => deal.visit()));
  }

  const over = new AbortController();
  await Promise.all([rounds().finally(() => over.abort()), ...agents.map((agent) => agent.work(over.signal))]);
  return {
    messages: log.messages,
    rejections: log.rejections,
    holds: diary.holds,
    undone: diary.undone,
    approvals: diary.approvals,
    claims: claims(),
    unfinishedDeals: deals
      .filter((deal) => !deal.isOver)
      .map(({ id, job, view }) => `${id} (${job.plan} · ${view?.turn.why})`),
  };
}
