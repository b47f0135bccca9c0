import { existsSync, readFileSync } from "node:fs";
import { cpus } from "node:os";

/** Milliseconds of CPU. `postgres` is all that the machine did besides the servers and the load. */
export type Cpu = Record<"main_threads" | "other_threads" | "postgres" | "load" | "idle", number>;

const TICK_MS = 10;

const sum = (values: number[]): number => values.reduce((all, one) => all + one, 0);

/** User and system time of a process or a thread. Only Linux tells. */
function spentBy(task: string): number {
  const path = `/proc/${task}/stat`;
  if (!existsSync(path)) return Number.NaN;
  const fields = readFileSync(path, "utf8").split(") ").at(-1)?.split(" ") ?? [];
  return (Number(fields[11]) + Number(fields[12])) * TICK_MS;
}

function spentSoFar(pids: readonly number[]): Cpu {
  const servers = sum(pids.map((pid) => spentBy(`${pid}`)));
  const main_threads = sum(pids.map((pid) => spentBy(`${pid}/task/${pid}`)));
  const load = spentBy("self");
  const cores = cpus().map(({ times }) => times);
  const busy = sum(cores.map(({ user, nice, sys }) => user + nice + sys));
  const idle = sum(cores.map((times) => times.idle));
  return { main_threads, other_threads: servers - main_threads, postgres: busy - servers - load, load, idle };
}

export const cpuBy = (spentOn: (part: keyof Cpu) => number): Cpu => ({
  main_threads: spentOn("main_threads"),
  other_threads: spentOn("other_threads"),
  postgres: spentOn("postgres"),
  load: spentOn("load"),
  idle: spentOn("idle"),
});

/** Starts to count what these servers and all around them spend. Gives the way to read it, for each of `count` things. */
export function watchCpu(pids: readonly number[]): (count: number) => Cpu {
  const before = spentSoFar(pids);
  return (count) => {
    const after = spentSoFar(pids);
    return cpuBy((part) => (after[part] - before[part]) / count);
  };
}
