import type pg from "pg";
import { benchState } from "../../../../db/schema/bench";
import { type Database, openDatabase } from "../../../platform/database/database";
import { OperatorError } from "../../../platform/errors/operator-error";
import type { Handlers } from "../../../platform/events";
import { openBench } from "../../../platform/open-bench";
import { canUnseal } from "../../../platform/seal";
import { isGenerated, replaceGeneratedKey } from "../../../platform/settings/generated-key";
import type { Settings } from "../../../platform/settings/settings";
import { markRestored } from "../../deals/mark-restored";
import { standStillAfterRestore } from "./after-restore";
import { forgetSealed } from "./forget-sealed";
import type { Header, Rest } from "./format";
import { load } from "./load";
import { checkBackup, readBackup } from "./read-backup";
import { resetSchema } from "./reset-schema";

export interface RestoreOptions {
  /** Drop all that the database holds. */
  replace?: boolean;
  /** Go on without the key that sealed the backup's linked accounts. */
  newKey?: boolean;
}

function keyFor(settings: Settings, header: Header, { newKey }: RestoreOptions): string {
  if (newKey || canUnseal(settings, header.key_check)) return settings.secretKey;
  if (header.key && isGenerated(settings, "BENCH_SECRET_KEY")) return header.key;
  const remedy = header.key ? "Unset it, and the backup's own key is used" : "Set it to the old bench's key";
  throw new OperatorError(
    `BENCH_SECRET_KEY is not the key that this backup was made under. ${remedy}. ` +
      "Or add --new-key, and people will have to link their accounts again.",
  );
}

/** Zero in a database that is empty. */
async function clockOffsetIn(client: pg.ClientBase): Promise<number> {
  const table = await client.query("select from pg_tables where schemaname = 'public' and tablename = 'bench_state'");
  if (!table.rowCount) return 0;
  const { rows } = await client.query<{ ms: number }>("select clock_offset_ms::float8 as ms from bench_state");
  return rows[0]?.ms ?? 0;
}

/** One transaction, so a restore that fails leaves the database as it was. */
async function replaceRows(
  { pool }: Database,
  { testClock }: Settings,
  file: string,
  header: Header,
  replace: boolean,
): Promise<Rest> {
  const client = await pool.connect();
  try {
    // The test clock never goes back. If it did, what has gone since the backup would seem not yet due, and go again.
    const offset = testClock ? await clockOffsetIn(client) : 0;
    await client.query("begin");
    await resetSchema(client, header.migrations, replace);
    const rest = await load(client, readBackup(file));
    await client.query("update bench_state set clock_offset_ms = greatest(clock_offset_ms, $1)", [offset]);
    await client.query("update bench_state set restoring = true; commit");
    return rest;
  } finally {
    // Closing the connection rolls back whatever was not committed.
    client.release(true);
  }
}

/** Puts a backup into the database that the settings name, of either kind, and leaves the bench standing still. */
export async function restoreBackup(settings: Settings, handlers: Handlers, file: string, options: RestoreOptions) {
  const { header, rows } = await checkBackup(file);
  const secretKey = keyFor(settings, header, options);

  const database = await openDatabase(settings);
  const { jobs } = await replaceRows(database, settings, file, header, options.replace ?? false).catch(
    async (error) => {
      await database.close();
      throw error;
    },
  );

  const bench = await openBench({ ...settings, secretKey }, handlers, database);
  try {
    if (secretKey !== settings.secretKey) replaceGeneratedKey(settings.dataDir, "BENCH_SECRET_KEY", secretKey);
    await markRestored(bench);
    if (!canUnseal({ secretKey }, header.key_check)) await forgetSealed(bench);
    await bench.transact(async (tx) => {
      for (const job of jobs) await tx.enqueue(job.name, job.data, { afterSeconds: job.after_seconds });
      await standStillAfterRestore(tx, new Date(header.made_at));
      await tx.db.update(benchState).set({ restoring: false });
    });
  } finally {
    await bench.close();
  }
  return { madeAt: header.made_at, rows };
}
