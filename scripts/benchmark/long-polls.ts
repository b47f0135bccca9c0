import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import type { Caller } from "../rig/caller";
import { register } from "../rig/cast";
import { queryAt } from "../rig/postgres";
import type { Server } from "../rig/servers";
import { places } from "./contender";

const CONNECTIONS = `select count(*)::int as open, count(*) filter (where state <> 'idle')::int as busy
                     from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid() and backend_type = 'client backend'`;

/** What one process holds while `count` agents each wait on `attention`. */
export async function longPolls(server: Server, databaseUrl: string, count: number) {
  const agents: Caller[] = [];
  for (const _ of places(count)) agents.push(await register(server.url));
  let answered = 0;
  const polls = agents.map((agent) => agent.text("GET", "/api/bench/me/attention?wait=20").then(() => answered++));
  await sleep(12_000);
  const [connections] = await queryAt<{ open: number; busy: number }>(databaseUrl, CONNECTIONS);
  const kilobytes = Number(execFileSync("ps", ["-o", "rss=", "-p", String(server.pid)]));
  const waiting = count - answered;
  await Promise.all(polls);
  return {
    waiting,
    memory_mb: Math.round(kilobytes / 1024),
    connections_open: connections?.open,
    connections_busy: connections?.busy,
  };
}
