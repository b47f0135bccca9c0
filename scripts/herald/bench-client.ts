import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Body, Refusal, Reply } from "./contract";
import { untilStopped } from "./until-stopped";

const MOST_TRIES = 4;
const TIMEOUT_MS = 60_000;

class Refused extends Error {
  readonly code: string;
  constructor({ code, message }: Refusal) {
    super(message);
    this.code = code;
  }
}

/** For a call that Herald has no way to correct. */
export function accepted<T>(reply: Reply<T>): T {
  if (!reply.ok) throw new Refused(reply);
  return reply;
}

export type BenchClient = ReturnType<typeof benchClient>;

export function benchClient(url: string, token: string | null, stopped: AbortSignal) {
  const own = { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) };

  async function sendOnce(path: string, request: RequestInit) {
    const response = await fetch(url + path, request);
    if (response.status >= 500) throw new Error(`The bench answered ${response.status}.`);
    return response.json();
  }

  /** Gives a success or a refusal. Every try carries the same key, so a write whose answer was lost is done once. */
  async function send<T = Body>(method: string, path: string, body?: Body): Promise<Reply<T>> {
    const request = {
      method,
      body: body && JSON.stringify(body),
      headers: { ...own, "idempotency-key": randomUUID() },
    };
    for (let tries = 1; ; tries++) {
      let pauseMs = 250 * 2 ** tries;
      try {
        const reply = await untilStopped(stopped, (signal) => sendOnce(path, { ...request, signal }), TIMEOUT_MS);
        if (reply.code !== "slow_down" || tries === MOST_TRIES) return reply;
        pauseMs = reply.retry_after * 1000;
      } catch (error) {
        if (stopped.aborted || tries === MOST_TRIES) throw error;
      }
      await sleep(pauseMs, undefined, { signal: stopped });
    }
  }

  return {
    send,
    get: async <T>(path: string) => accepted(await send<T>("GET", `/api/bench${path}`)),
    post: async <T>(path: string, body: Body) => accepted(await send<T>("POST", `/api/bench${path}`, body)),
  };
}
