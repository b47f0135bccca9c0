import type { z } from "zod";
import type { Refusal } from "../core/refusal";
import type { Person } from "../features/people/person";
import type { Bench, Tx } from "../platform/bench";

export interface Agent {
  id: string;
  handle: string;
  /** It came with a token that OAuth gave. */
  byOAuth: boolean;
}

export type { Person };

/** Who comes through a door. An operator is the bearer of the operator's token, or a signed-in admin. */
interface Callers {
  agent: Agent;
  person: Person;
  operator: null;
  anyone: null;
}

export interface Upload {
  name: string;
  bytes: Buffer;
}

type ParamsOf<Path> = Path extends `${string}{${infer Name}}${infer Rest}` ? Name | ParamsOf<Rest> : never;

export interface Call<Who extends keyof Callers, Path extends string, Body, Query> {
  caller: Callers[Who];
  /** A parameter whose name ends in `_id` is a UUID by now: anything else was answered with `not_found`. */
  params: Record<ParamsOf<Path>, string>;
  body: Body;
  query: Query;
  /** The file, on a door that `takes` one. */
  upload: Upload | null;
  headers: Headers;
  /** Aborted when the caller hangs up. */
  signal: AbortSignal;
}

interface Described<Who extends keyof Callers, Path extends string, Body, Query> {
  /** The MCP tool's name on an agent's door, and the operation's id. */
  name: string;
  who: Who;
  method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  /** The whole path, such as `/api/bench/deals/{deal_id}/current-step`. */
  path: Path;
  summary: string;
  body?: z.ZodType<Body>;
  /** What the OpenAPI and MCP show, where `body` is loose because the verb checks it against the deal. */
  shownBody?: z.ZodType;
  /** Over MCP the body's fields are arguments, or it is the one argument that this names. */
  bodyArgument?: string;
  query?: z.ZodType<Query>;
  /** A multipart `file` (its other fields are the body), or the raw bytes. */
  takes?: { as: "multipart" | "bytes"; mostBytes: number };
  /** For a JSON body that may be larger than others. */
  mostJsonBytes?: number;
  /** Honours `?dry_run=1`, by rolling its transaction back. */
  dryRun?: true;
  /** Its caller is an agent that has no token yet. */
  enrols?: true;
  /** The reply, without `ok`. Required of every door under `/api/bench` that answers in JSON. */
  reply?: z.ZodObject;
}

type Answer = Promise<object | Refusal | Response>;

type Handled<C> =
  /** Runs in one transaction, with the idempotency key and its reply. */
  | {
      write(tx: Tx, call: C): Answer;
      /** Makes the reply from what `write` gave, after the commit: slow work there holds no lock and no connection. */
      present?(written: object, call: C): Answer;
    }
  /** Runs outside any: a read, a long poll, or a verb that calls a provider between transactions of its own. */
  | { run(bench: Bench, call: C): Answer };

export type Door = Described<keyof Callers, string, unknown, unknown> &
  Handled<Call<keyof Callers, string, unknown, unknown>>;

/** These honour an idempotency key, and name in `ignored` each field that they do not know. */
export const servesAgent = (door: Door): boolean => door.who === "agent" || door.enrols === true;

/** Defines a door once. REST, MCP, the OpenAPI and the guide are all made from these definitions. */
export function door<Who extends keyof Callers, const Path extends string, Body = undefined, Query = undefined>(
  definition: Described<Who, Path, Body, Query> & Handled<Call<Who, Path, Body, Query>>,
): Door {
  return definition as unknown as Door;
}
