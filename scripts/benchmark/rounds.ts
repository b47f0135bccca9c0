import { type Contender, places } from "./contender";
import { type Cpu, cpuBy } from "./cpu";
import { list, median, percentile, reads, taps } from "./measures";
import type { Sink } from "./sink";
import type { Sizes } from "./sizes";

export interface Entrant {
  /** The servers whose CPU is counted during the taps. */
  pids?: number[];
  taps?: Contender;
  list?: Contender;
  readers?: (() => Promise<unknown>)[];
}

/** Medians of the rounds, apart from the waits, which are percentiles of every tap. */
export interface Figures {
  taps_per_s: number | null;
  tap_p50_ms: number | null;
  tap_p99_ms: number | null;
  tap_cpu_ms: Cpu | null;
  items_per_s: number | null;
  reads_per_s: number | null;
}

const LISTS_A_ROUND = 2;

const noSamples = (): Record<"rates" | "waits" | "lists" | "reads", number[]> & { cpus: Cpu[] } => ({
  rates: [],
  waits: [],
  lists: [],
  reads: [],
  cpus: [],
});

const tenths = (value: number): number | null => (Number.isNaN(value) ? null : Math.round(value * 10) / 10);

/** Measures all entrants in turn, round after round, each time starting with another. The first round only warms them up. */
export async function inRounds<Name extends string>(
  sink: Sink,
  entrants: Record<Name, Entrant>,
  { rounds, sizes }: { rounds: number; sizes: Sizes },
): Promise<Record<Name, Figures>> {
  const runs = Object.entries<Entrant>(entrants).map(([name, entrant]) => ({
    name,
    entrant,
    ...noSamples(),
  }));
  for (const round of places(rounds + 1)) {
    console.error(round === 0 ? `Warming up ${Object.keys(entrants).join(", ")}` : `Round ${round} of ${rounds}`);
    const first = round % runs.length;
    for (const run of [...runs.slice(first), ...runs.slice(0, first)]) {
      const { entrant } = run;
      const kept = round === 0 ? noSamples() : run;
      if (entrant.taps) {
        const { perSecond, waits, cpu } = await taps(sink, entrant.taps, sizes, entrant.pids ?? []);
        kept.cpus.push(cpu);
        kept.rates.push(perSecond);
        kept.waits.push(...waits);
      }
      for (const _ of places(LISTS_A_ROUND)) if (entrant.list) kept.lists.push(await list(sink, entrant.list, sizes));
      if (entrant.readers) kept.reads.push(await reads(entrant.readers, sizes.reads));
    }
  }
  const figures = runs.map((run): [string, Figures] => [
    run.name,
    {
      taps_per_s: tenths(median(run.rates)),
      tap_p50_ms: tenths(percentile(run.waits, 0.5)),
      tap_p99_ms: tenths(percentile(run.waits, 0.99)),
      tap_cpu_ms: run.entrant.pids
        ? cpuBy((part) => tenths(median(run.cpus.map((cpu) => cpu[part]))) ?? Number.NaN)
        : null,
      items_per_s: tenths(median(run.lists)),
      reads_per_s: tenths(median(run.reads)),
    },
  ]);
  return Object.fromEntries(figures) as Record<Name, Figures>;
}
