import { callerOf } from "../rig/caller";
import type { Server } from "../rig/servers";
import { places } from "./contender";
import { storeFinishedDeals } from "./history";
import { longPolls } from "./long-polls";
import { growth } from "./measures";
import { type Ours, oursAt } from "./ours";
import { pageWeight } from "./page-weight";
import { peerAt } from "./peer";
import { type Entrant, type Figures, inRounds } from "./rounds";
import { rowsToCards } from "./rows";
import { PEOPLE, type Sizes } from "./sizes";
import type { Stage } from "./stage";

export interface Options {
  rounds: number;
  history: number;
  sizes: Sizes;
}

/** For the parts that sign in or register more callers than one address may. */
const NO_RATE_LIMITS = { BENCH_RATE_LIMITS: "0" };

/** Ours over the faster of the others, to two places. */
const ratio = (ours: number | null | undefined, ...others: (number | null | undefined)[]): number =>
  Math.round((100 * Number(ours)) / Math.max(...others.map(Number))) / 100;

const entered = async (ours: Ours): Promise<Entrant> => ({ taps: ours, list: ours, readers: await ours.readers() });

async function oursOn(stage: Stage, name: string) {
  const databaseUrl = await stage.database(name);
  const server = await stage.product(databaseUrl);
  return { databaseUrl, server, ours: await oursAt([server.url], stage.sink) };
}

/** Ours against the better of the two peers, in each measure. */
function against(ours: Figures, each: Figures[], whole: Figures[]) {
  return {
    tap_ratio: ratio(ours.taps_per_s, ...each.map(({ taps_per_s }) => taps_per_s)),
    tap_p50_ratio: ratio(ours.tap_p50_ms, Math.min(...each.map(({ tap_p50_ms }) => Number(tap_p50_ms)))),
    list_ratio: ratio(ours.items_per_s, ...each.map(({ items_per_s }) => items_per_s)),
    list_ratio_one_workflow: ratio(ours.items_per_s, ...whole.map(({ items_per_s }) => items_per_s)),
  };
}

async function peers(stage: Stage, options: Options) {
  const { server, ours } = await oursOn(stage, "ours");
  const [dbos, langgraph] = [await stage.peer("dbos"), await stage.peer("langgraph")];
  const floor = callerOf((await stage.peer("langgraph", "floor")).url);
  const readersOf = (path: string) => ({ readers: places(PEOPLE).map(() => () => floor.text("GET", path)) });
  const each = ({ url, pid }: Server, isGuarded = false) => ({
    pids: [pid],
    taps: peerAt(url, "each", isGuarded),
    list: peerAt(url, "each", isGuarded),
  });
  const whole = ({ url }: Server, isGuarded = false) => ({ list: peerAt(url, "whole", isGuarded) });
  const all = await inRounds(
    stage.sink,
    {
      ours: { ...(await entered(ours)), pids: [server.pid] },
      dbos: each(dbos),
      langgraph: each(langgraph),
      dbos_one_workflow: whole(dbos),
      langgraph_one_workflow: whole(langgraph),
      dbos_guarded: each(dbos, true),
      langgraph_guarded: each(langgraph, true),
      dbos_one_workflow_guarded: whole(dbos, true),
      langgraph_one_workflow_guarded: whole(langgraph, true),
      three_selects: readersOf("/api/floor"),
      three_selects_bare: readersOf("/api/bare-floor"),
    },
    options,
  );
  const [short, long] = await growth(stage.sink, ours, options.sizes);
  return {
    ...against(all.ours, [all.dbos, all.langgraph], [all.dbos_one_workflow, all.langgraph_one_workflow]),
    guarded: against(
      all.ours,
      [all.dbos_guarded, all.langgraph_guarded],
      [all.dbos_one_workflow_guarded, all.langgraph_one_workflow_guarded],
    ),
    read_ratio: ratio(all.ours.reads_per_s, all.three_selects.reads_per_s),
    read_ratio_bare: ratio(all.ours.reads_per_s, all.three_selects_bare.reads_per_s),
    growth_ratio: ratio(long, short),
    allow_ms: { of_100: ratio(short, 1), of_1000: ratio(long, 1) },
    peers: all,
  };
}

async function history(stage: Stage, options: Options) {
  const count = options.history;
  const [fresh, old] = [await oursOn(stage, "fresh"), await oursOn(stage, "old")];
  console.error(`Storing ${count} finished deals`);
  await storeFinishedDeals(old.ours, old.databaseUrl, count);
  const { empty, stored } = await inRounds(
    stage.sink,
    { empty: await entered(fresh.ours), stored: await entered(old.ours) },
    options,
  );
  const slowdown = {
    taps: ratio(empty.taps_per_s, stored.taps_per_s),
    list: ratio(empty.items_per_s, stored.items_per_s),
    reads: ratio(empty.reads_per_s, stored.reads_per_s),
  };
  return { history: { finished_deals: count, slowdown, empty, stored } };
}

async function polls(stage: Stage, { sizes }: Options) {
  const databaseUrl = await stage.database("polls");
  const server = await stage.product(databaseUrl, NO_RATE_LIMITS);
  console.error(`Holding ${sizes.polls} long polls`);
  return { long_polls: await longPolls(server, databaseUrl, sizes.polls) };
}

async function split(stage: Stage, options: Options) {
  const databaseUrl = await stage.database("split");
  const web = await stage.product(databaseUrl, { BENCH_ROLE: "web" });
  const beside = (BENCH_ROLE: string) => stage.product(databaseUrl, { BENCH_ROLE, BENCH_URL: web.url });
  const others = await Promise.all([beside("web"), beside("worker"), beside("worker")]);
  const unsplit = await oursOn(stage, "unsplit");
  const figures = await inRounds(
    stage.sink,
    {
      two_web_two_workers: {
        ...(await entered(await oursAt([web.url, others[0].url], stage.sink))),
        pids: [web, ...others].map(({ pid }) => pid),
      },
      one_process: { taps: unsplit.ours, pids: [unsplit.server.pid] },
    },
    options,
  );
  return { split_ratio: ratio(figures.two_web_two_workers.taps_per_s, figures.one_process.taps_per_s), ...figures };
}

async function page(stage: Stage, { sizes }: Options) {
  const { server, ours } = await oursOn(stage, "page");
  console.error(`Opening a list of ${sizes.longList} long letters`);
  return pageWeight(server.url, ours, stage.sink, sizes.longList);
}

async function rows(stage: Stage, { rounds, sizes }: Options) {
  const server = await stage.product(await stage.database("rows"), NO_RATE_LIMITS);
  console.error(`Taking ${sizes.list} and ${sizes.longList} rows from upload to cards`);
  const [short, long] = await rowsToCards(server.url, stage.sink, [sizes.list, sizes.longList], rounds);
  return { rows_ratio: ratio(long, short), rows_ms: { of_100: ratio(short, 1), of_1000: ratio(long, 1) } };
}

export const PARTS: Record<string, (stage: Stage, options: Options) => Promise<object>> = {
  peers,
  history,
  polls,
  split,
  rows,
  page,
};
