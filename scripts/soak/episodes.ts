import type { WatchedDeal } from "./cast/watched-deal";
import type { Stage } from "./stage";
import type { Slowness } from "./world/slow-host";

/** Trouble that lasts for some rounds. */
export interface Episode {
  /** Each is given the deals so far. */
  before?(deals: readonly WatchedDeal[]): unknown;
  /** It begins once the round's new deals are signed, and runs beside the visits. */
  during?(): Promise<unknown>;
  after?(deals: readonly WatchedDeal[]): Promise<unknown>;
  /** A deal that a restore wipes out whole has no card to judge, so none is signed in this round. */
  stopsHiring?: boolean;
}

const SLOWNESS: (Slowness | null)[] = ["too_many_connections", "slow_greeting", "limited_pace", "limited_pace", null];

const slowHost = ({ host }: Stage): Episode[] =>
  SLOWNESS.map((slowness) => ({
    before() {
      host.slowness = slowness;
    },
  }));

/** A backup amid one round's sends, and the loss of the database after the next round's. */
function restore({ operator, friends }: Stage): Episode[] {
  return [
    { during: () => operator.backUp() },
    {
      stopsHiring: true,
      async after(deals) {
        const since = await operator.restore();
        await Promise.all(deals.map((deal) => deal.hearOfRestore(since)));
        await friends.replay(since);
      },
    },
    { before: () => operator.resume() },
  ];
}

/** Sending is paused and the switch thrown. A round later sending goes on, and after two more the switch is put back. */
function offSwitch({ operator }: Stage): Episode[] {
  return [
    {
      async before(deals) {
        await operator.pause();
        await operator.throwSwitch(deals.flatMap((deal) => deal.slotsThatStandStill()));
      },
    },
    { before: () => operator.resume() },
    {},
    { before: () => operator.putSwitchBack() },
  ];
}

/** The episodes of each round. The slow host may fall on either of the others, which follow each other. */
export function planEpisodes(stage: Stage): Episode[][] {
  const { dice } = stage.scene;
  const calm = (about: string, least: number, most: number): Episode[] =>
    Array(dice.between(about, least, most)).fill({});
  const [first, second] = dice.chance("restore first", 0.5) ? [restore, offSwitch] : [offSwitch, restore];
  const operators = [...calm("first episode", 2, 4), ...first(stage), {}, ...second(stage)];
  const hosts = [...calm("slow host", 1, 7), ...slowHost(stage)];
  return Array.from({ length: Math.max(operators.length, hosts.length) }, (_, round) => [
    hosts[round] ?? {},
    operators[round] ?? {},
  ]);
}
