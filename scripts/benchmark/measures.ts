import { setTimeout as sleep } from "node:timers/promises";
import { type Contender, type Paused, places } from "./contender";
import { type Cpu, watchCpu } from "./cpu";
import type { Sink } from "./sink";
import { PEOPLE, type Sizes } from "./sizes";

export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))] ?? Number.NaN;
}

export const median = (values: readonly number[]): number => percentile(values, 0.5);

/** One tap. It gives the time until the sink had the mail, and ends once the tap has its answer too. */
async function tap(sink: Sink, paused: Paused, place: number): Promise<number> {
  const began = performance.now();
  const arrived = sink.mailTo(paused.addresses[place] ?? "").then(() => performance.now() - began);
  return (await Promise.all([arrived, paused.approve([place])]))[0];
}

/** Ten people each allow their letters one by one, the next as soon as the last has arrived. */
export async function taps(
  sink: Sink,
  contender: Contender,
  { taps: each, restMs }: Sizes,
  pids: readonly number[],
): Promise<{ perSecond: number; waits: number[]; cpu: Cpu }> {
  const lists = await Promise.all(places(PEOPLE).map((person) => contender.pause(each, person)));
  await sleep(restMs);
  const waits: number[] = [];
  const cpuForEach = watchCpu(pids);
  const began = performance.now();
  await Promise.all(
    lists.map(async (paused) => {
      for (const place of places(each)) waits.push(await tap(sink, paused, place));
    }),
  );
  const perSecond = (waits.length * 1000) / (performance.now() - began);
  const cpu = cpuForEach(waits.length);
  await sleep(restMs);
  return { perSecond, waits, cpu };
}

/** Items a second, from one tap on a whole list until the sink has its last letter. */
export async function list(sink: Sink, contender: Contender, { list: length, restMs }: Sizes): Promise<number> {
  const paused = await contender.pause(length, 0);
  await sleep(restMs);
  const began = performance.now();
  const arrived = Promise.all(paused.addresses.map(sink.mailTo)).then(() => performance.now() - began);
  const [ms] = await Promise.all([arrived, paused.approve(places(length))]);
  await sleep(restMs);
  return (length * 1000) / ms;
}

/** Reads a second, with each reader on a connection of its own. */
export async function reads(readers: (() => Promise<unknown>)[], each: number): Promise<number> {
  const began = performance.now();
  await Promise.all(
    readers.map(async (read) => {
      for (const _ of places(each)) await read();
    }),
  );
  return (readers.length * each * 1000) / (performance.now() - began);
}

/** The median time of one Allow on a short step and on a long one. They take turns, and each waits for the last one's result to be stored. */
export async function growth(sink: Sink, contender: Contender, { list, longList, restMs }: Sizes): Promise<number[]> {
  const lengths = [list, longList];
  const runs = [];
  for (const [person, length] of lengths.entries())
    runs.push({ paused: await contender.pause(length, person), waits: [] as number[] });
  await sleep(restMs);
  for (const place of places(Math.min(...lengths))) {
    for (const { paused, waits } of runs) {
      waits.push(await tap(sink, paused, place));
      await sleep(25);
    }
  }
  return runs.map(({ waits }) => median(waits));
}
