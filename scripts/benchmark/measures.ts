import { setTimeout as sleep } from "node:timers/promises";
import { type Contender, type Paused, places } from "./contender";
import type { Sink } from "./sink";

export const PEOPLE = 10;
export const LIST = 100;

/** Lets the set-up's last writes, and the run's, finish outside the next measurement. */
const rest = () => sleep(600);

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
  each: number,
): Promise<{ perSecond: number; waits: number[] }> {
  const lists = await Promise.all(places(PEOPLE).map((person) => contender.pause(each, person)));
  await rest();
  const waits: number[] = [];
  const began = performance.now();
  await Promise.all(
    lists.map(async (paused) => {
      for (const place of places(each)) waits.push(await tap(sink, paused, place));
    }),
  );
  const perSecond = (waits.length * 1000) / (performance.now() - began);
  await rest();
  return { perSecond, waits };
}

/** Items a second, from one tap on a whole list until the sink has its last letter. */
export async function list(sink: Sink, contender: Contender): Promise<number> {
  const paused = await contender.pause(LIST, 0);
  await rest();
  const began = performance.now();
  const arrived = Promise.all(paused.addresses.map(sink.mailTo)).then(() => performance.now() - began);
  const [ms] = await Promise.all([arrived, paused.approve(places(LIST))]);
  await rest();
  return (LIST * 1000) / ms;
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

/** The median time of one Allow on a long step and on a short one. They take turns, and each waits for the last one's result to be stored. */
export async function growth(sink: Sink, contender: Contender, lengths: number[]): Promise<number[]> {
  const runs = [];
  for (const [person, length] of lengths.entries())
    runs.push({ paused: await contender.pause(length, person), waits: [] as number[] });
  await rest();
  for (const place of places(Math.min(...lengths))) {
    for (const { paused, waits } of runs) {
      waits.push(await tap(sink, paused, place));
      await sleep(25);
    }
  }
  return runs.map(({ waits }) => median(waits));
}
