import { LIMITS } from "../core/limits";
import { isRefusal, type Refusal, refuse } from "../core/refusal";
import { findAgent } from "../features/agents/find-agent";
import { personOf } from "../features/people/person-of";
import type { Bench } from "../platform/bench";
import { spend } from "../platform/rate-limit";
import { isSameSecret } from "../platform/same-secret";
import type { Agent, Door, Person } from "./door";

const CALLS = { most: LIMITS.callsAMinute, perMs: 60_000 };

export const bearerOf = (headers: Headers) => headers.get("authorization")?.match(/^bearer +(\S+)$/i)?.[1];

export const clientOf = (headers: Headers): string => headers.get("x-bench-client") ?? "unknown";

/** A browser names the page that a request comes from. A program names none, and has no cookie to be tricked into sending. */
export function isFromElsewhere(bench: Bench, headers: Headers): boolean {
  const origin = headers.get("origin");
  if (origin === null) return headers.get("sec-fetch-site")?.endsWith("-site") ?? false;
  const own = new URL(bench.settings.url);
  return origin !== own.origin && origin !== `${own.protocol}//${headers.get("host") ?? own.host}`;
}

/** A page whose own name was pointed at this machine sends a `Host` and an `Origin` that agree, and both are foreign. */
export function isRebound({ settings }: Bench, headers: Headers): boolean {
  const origin = headers.get("origin");
  if (origin === null || origin === settings.url) return false;
  return !/^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/.test(origin);
}

export const OTHER_ORIGIN = refuse("other_origin", "This request came from another site's page.");

export async function admitAgent(bench: Bench, headers: Headers): Promise<Agent | Refusal> {
  const token = bearerOf(headers);
  const agent = token && (await findAgent(bench, token));
  if (!agent) return refuse("invalid_token", "Send your agent's token in the header `Authorization: Bearer <token>`.");
  if (agent.suspended) return refuse("not_allowed", "The operator has suspended this agent.");
  return (await spend(bench, `agent:${agent.id}`, CALLS)) ?? agent;
}

async function admitPerson(bench: Bench, door: Door, headers: Headers): Promise<Person | Refusal> {
  if (door.method !== "GET" && isFromElsewhere(bench, headers)) return OTHER_ORIGIN;
  const person = await personOf(bench, headers);
  if (!person) return refuse("invalid_token", "You are not signed in.");
  return (await spend(bench, `person:${person.id}`, CALLS)) ?? person;
}

async function admitOperator(bench: Bench, door: Door, headers: Headers): Promise<null | Refusal> {
  const token = bearerOf(headers);
  if (token) {
    const { operatorToken } = bench.settings;
    if (operatorToken && isSameSecret(token, operatorToken)) return null;
    return refuse("invalid_token", "That is not the operator's token.");
  }
  const person = await admitPerson(bench, door, headers);
  if (isRefusal(person)) return person;
  return person.isAdmin ? null : refuse("not_allowed", "Only the bench's admins may do this.");
}

/** Says who is calling, before any of the body is read. */
export async function admit(bench: Bench, door: Door, headers: Headers): Promise<Agent | Person | null | Refusal> {
  switch (door.who) {
    case "agent":
      return admitAgent(bench, headers);
    case "person":
      return admitPerson(bench, door, headers);
    case "operator":
      return admitOperator(bench, door, headers);
    case "anyone":
      // Providers' webhooks come in bursts from a few addresses, and prove themselves. Health is a proxy's to ask.
      return /^\/api\/(hooks\/|health$)/.test(door.path) ? null : spend(bench, `client:${clientOf(headers)}`, CALLS);
  }
}
