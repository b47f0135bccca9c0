import { setTimeout as sleep } from "node:timers/promises";
import { and, eq, inArray, isNull, lt, sql } from "drizzle-orm";
import { deals } from "../../../db/schema/deals";
import { idempotencyKeys as keys } from "../../../db/schema/idempotency";
import { wants } from "../../../db/schema/wants";
import { isRefusal, refuse } from "../../core/refusal";
import type { Bench, Reader, Tx } from "../../platform/bench";
import { seal, unseal } from "../../platform/seal";

export interface Keyed {
  callerId: string;
  key: string;
  requestHash: string;
  aboutId?: string;
}

const KEPT_DAYS = 7;
const LOOK_AGAIN_MS = 100;
const REUSED = refuse("idempotency_key_reused", "That idempotency key was used for another request. Choose a new key.");

const RENEW_MS = 2000;

// A claim is renewed for as long as its verb runs, so one that is 15 seconds old was left by a process that died.
const CLAIM = {
  name: "claim_idempotency_key",
  text: `insert into idempotency_keys as kept (caller_id, key, request_hash, about_id) values ($1, $2, $3, $4)
         on conflict (caller_id, key) do update set request_hash = $3, about_id = $4, claimed_at = now()
         where kept.reply is null and kept.claimed_at < now() - interval '15 seconds'
         returning 1`,
};
const KEEP = {
  name: "keep_idempotent_reply",
  text: "update idempotency_keys set reply = $3 where caller_id = $1 and key = $2",
};

const isKey = ({ callerId, key }: Keyed) => and(eq(keys.callerId, callerId), eq(keys.key, key));

/** The first request's reply, a refusal if that was another request, or null while it has none. */
async function firstReply(reader: Reader, keyed: Keyed): Promise<object | null> {
  const [first] = await reader.db.select().from(keys).where(isKey(keyed));
  if (!first?.reply) return null;
  return first.requestHash === keyed.requestHash ? (unseal(reader.bench.settings, first.reply) as object) : REUSED;
}

async function claim(tx: Tx, { callerId, key, requestHash, aboutId }: Keyed): Promise<boolean> {
  return (await tx.lock(`${callerId} ${key}`, CLAIM, [callerId, key, requestHash, aboutId ?? null])).length > 0;
}

const release = ({ db }: Reader, keyed: Keyed) => db.delete(keys).where(isKey(keyed));

/** A refusal never occupies a key, and neither does a download or a redirect. */
function settle(reader: Reader, keyed: Keyed, reply: object) {
  if (isRefusal(reply) || reply instanceof Response) return release(reader, keyed);
  return reader.query(KEEP, [keyed.callerId, keyed.key, seal(reader.bench.settings, reply)]);
}

/**
 * Runs a write once for its key, which commits or rolls back with it. A concurrent retry waits on the key's
 * index entry. The key is always taken before a person's lock, so the two cannot deadlock.
 */
export async function writeOnce(tx: Tx, keyed: Keyed, write: () => Promise<object>): Promise<object> {
  if (!(await claim(tx, keyed))) return (await firstReply(tx, keyed)) ?? REUSED;
  const reply = await write();
  if (!isRefusal(reply)) await settle(tx, keyed, reply);
  return reply;
}

/** The same for a verb that calls a provider, and so cannot hold one transaction: a retry waits for the claim. */
export async function runOnce(bench: Bench, keyed: Keyed, run: () => Promise<object>): Promise<object> {
  while (!(await bench.transact((tx) => claim(tx, keyed)))) {
    const first = await firstReply(bench, keyed);
    if (first) return first;
    await sleep(LOOK_AGAIN_MS);
  }
  const renew = () =>
    bench.db
      .update(keys)
      .set({ claimedAt: sql`now()` })
      .where(and(isKey(keyed), isNull(keys.reply)));
  const renewing = setInterval(() => renew().catch(() => {}), RENEW_MS);
  const reply = await run()
    .catch(async (error) => {
      await release(bench, keyed);
      throw error;
    })
    .finally(() => clearInterval(renewing));
  await settle(bench, keyed, reply);
  return reply;
}

/** A stranger's key is all that guards the token in its reply, so it lasts only as long as a retry could need it. */
export async function forgetStrangersKey(reader: Reader, { callerId }: Keyed): Promise<void> {
  const isOld = lt(keys.claimedAt, sql`now() - interval '15 minutes'`);
  await reader.db.delete(keys).where(and(eq(keys.callerId, callerId), isOld));
}

export async function forgetOldKeys(reader: Reader): Promise<void> {
  await reader.db.delete(keys).where(lt(keys.claimedAt, sql`now() - make_interval(days => ${KEPT_DAYS})`));
}

/** An agent's kept reply can quote a person, as a draft does their want and their answers. */
export async function forgetKeysAbout(tx: Tx, personId: string): Promise<void> {
  for (const table of [wants, deals]) {
    const theirs = tx.db.select({ id: table.id }).from(table).where(eq(table.personId, personId));
    await tx.db.delete(keys).where(inArray(keys.aboutId, theirs));
  }
}
