import type { z } from "zod";
import { readWith } from "../core/faults";
import { hashOf, idFrom, sha256 } from "../core/hash";
import { isRefusal, notFound, type Refusal, refuse } from "../core/refusal";
import { forgetStrangersKey, type Keyed, runOnce, writeOnce } from "../features/agents/idempotency";
import type { Bench, Tx } from "../platform/bench";
import { clientOf } from "./admit";
import { type Agent, type Door, type Person, servesAgent, type Upload } from "./door";
import { droppedFrom, withIgnored } from "./ignored";
import { screen } from "./screen";

/** A call as REST or MCP delivered it: the caller is known, and nothing else is checked yet. */
export interface Arrival {
  caller: Agent | Person | null;
  params: Record<string, string>;
  query: Record<string, string>;
  body: unknown;
  upload: Upload | null;
  /** The names of arguments that had no place in the request. */
  strays?: string[];
  idempotencyKey: string | null;
  headers: Headers;
  signal: AbortSignal;
}

export const LONGEST_KEY = 255;

const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;
const OPERATORS = "00000000-0000-0000-0000-000000000000";
const BOXED = new WeakMap<z.ZodType, z.ZodType<{ value: unknown }>>();
const ROLL_BACK = refuse("wrong_state", "A dry run stores nothing.");

function readParams(given: Record<string, string>): { params: Record<string, string> } | Refusal {
  const params = { ...given };
  for (const [name, value] of Object.entries(given)) {
    if (!name.endsWith("_id")) continue;
    const id = value.toLowerCase();
    if (!UUID.test(id)) return notFound(name.slice(0, -3).replaceAll("_", " "));
    params[name] = id;
  }
  return { params };
}

/** The value is boxed, so that a loose body which says `"ok": false` is never taken for a refusal. */
function read(schema: z.ZodType | undefined, input: unknown): { value: unknown } | Refusal {
  if (!schema) return { value: undefined };
  let boxed = BOXED.get(schema);
  if (!boxed) {
    boxed = schema.transform((value) => ({ value }));
    BOXED.set(schema, boxed);
  }
  return readWith(boxed, input);
}

function readDryRun(door: Door, asked = "0"): boolean | Refusal {
  if (asked === "0" || asked === "false") return false;
  if (asked !== "1" && asked !== "true") return refuse("invalid_body", "dry_run is 1 or 0.", { path: "dry_run" });
  // Passing over it would carry out for real what the caller meant only to try.
  return door.dryRun ?? refuse("invalid_body", "This route has no dry run. Nothing was done.", { path: "dry_run" });
}

function readKey(door: Door, arrival: Arrival, params: Record<string, string>): Keyed | Refusal | null {
  const { caller, idempotencyKey: key, body, upload } = arrival;
  if (!key || (door.who === "anyone" && !door.enrols) || door.method === "GET") return null;
  if (key.length > LONGEST_KEY) {
    const say = `An idempotency key may have at most ${LONGEST_KEY} characters.`;
    return refuse("invalid_body", say, { path: "idempotency_key" });
  }
  // A name can hold half a character, which has no canonical JSON.
  const file = upload && [sha256(upload.name), sha256(upload.bytes)];
  const requestHash = hashOf([door.name, params, body, file]);
  // Strangers have no id, so a key is its sender's own by where it came from and what it asked.
  if (door.enrols) return { callerId: idFrom(clientOf(arrival.headers), requestHash), key, requestHash };
  return { callerId: caller?.id ?? OPERATORS, key, requestHash, aboutId: params.target_id ?? params.deal_id };
}

async function tryOut(bench: Bench, write: (tx: Tx) => Promise<object>): Promise<object> {
  let answer: object = ROLL_BACK;
  await bench.transact(async (tx) => {
    answer = await write(tx);
    return ROLL_BACK;
  });
  return answer;
}

type Checked = Parameters<Extract<Door, { run: unknown }>["run"]>[1];

async function carryOut(bench: Bench, door: Door, call: Checked, keyed: Keyed | null, isDryRun: boolean) {
  if (keyed && door.enrols) await forgetStrangersKey(bench, keyed);
  if ("run" in door) {
    if (isDryRun) throw new Error(`${door.name} has no transaction for a dry run to roll back.`);
    await bench.syncClock();
    return keyed ? runOnce(bench, keyed, () => door.run(bench, call)) : door.run(bench, call);
  }

  const write = (tx: Tx) => (keyed ? writeOnce(tx, keyed, () => door.write(tx, call)) : door.write(tx, call));
  const written = await (isDryRun ? tryOut(bench, write) : bench.transact(write));
  const answer = door.present && !isRefusal(written) ? await door.present(written, call) : written;
  return door.dryRun && !isRefusal(answer) ? { ...answer, dry_run: isDryRun } : answer;
}

/** The one way through a door, for REST and MCP alike. */
export async function enter(bench: Bench, door: Door, arrival: Arrival): Promise<object> {
  const path = readParams(arrival.params);
  if (isRefusal(path)) return path;
  const { params } = path;
  const unfit =
    screen(arrival.body) ?? screen({ ...params, ...arrival.query, idempotency_key: arrival.idempotencyKey });
  if (unfit) return unfit;

  const isDryRun = door.method !== "GET" && readDryRun(door, arrival.query.dry_run);
  if (isRefusal(isDryRun)) return isDryRun;
  const query = read(door.query, arrival.query);
  if (isRefusal(query)) return query;
  const body = read(door.body, arrival.body);
  if (isRefusal(body)) return body;
  const keyed = isDryRun ? null : readKey(door, arrival, params);
  if (isRefusal(keyed)) return keyed;

  const { caller, upload, headers, signal } = arrival;
  const call = { caller, params, query: query.value, body: body.value, upload, headers, signal };
  const answer = await carryOut(bench, door, call, keyed, isDryRun);
  if (!servesAgent(door) || isRefusal(answer) || answer instanceof Response) return answer;
  return withIgnored(answer, [
    ...droppedFrom(arrival.body, body.value ?? {}),
    ...droppedFrom(arrival.query, { ...(query.value as object), dry_run: isDryRun }),
    ...(arrival.strays ?? []),
  ]);
}
