import type pg from "pg";
import { hasEmbedded, openDatabase } from "../../../db/database";
import { callHolder } from "../../../db/folder-lock";
import { canUnseal } from "../../bench/seal";
import type { Settings } from "../../settings/settings";
import { type Finding, note, ok, wrong } from "./finding";

const LOOK = `select split_part(current_setting('server_version'), ' ', 1) as version,
  current_setting('fsync') = 'on' as syncs,
  to_regclass('bench_state') is not null as has_bench,
  has_schema_privilege('public', 'create') and has_database_privilege(current_database(), 'create') as may_migrate`;

const CONTENTS = `select restoring, (select secrets from accounts order by linked_at limit 1) as sealed from bench_state`;

async function lookInside(pool: pg.Pool, settings: Settings): Promise<Finding> {
  const { version, syncs, has_bench, may_migrate } = (await pool.query(LOOK)).rows[0];
  if (!may_migrate)
    return wrong("The user in DATABASE_URL may not create tables and schemas. Make it the database's owner.");
  if (has_bench) {
    const { restoring, sealed } = (await pool.query(CONTENTS)).rows[0];
    if (restoring) return wrong("A restore has not finished. Run it again with --replace.");
    if (sealed && !canUnseal(settings, sealed))
      return wrong("BENCH_SECRET_KEY is not the key that sealed the linked accounts.");
  }
  if (!settings.databaseUrl) return ok(`The embedded database in ${settings.dataDir} opens.`);
  return syncs
    ? ok(`Postgres ${version} answers.`)
    : note(`Postgres ${version} has fsync off. After a power cut it may forget a send, and make it again.`);
}

/** It runs no migration, so it is safe beside a bench of another version. */
export async function checkDatabase(settings: Settings): Promise<Finding> {
  if (!settings.databaseUrl) {
    if (!hasEmbedded(settings.dataDir)) return ok(`The first start makes an embedded one in ${settings.dataDir}.`);
    const holder = await callHolder(settings.dataDir);
    holder?.destroy();
    if (holder) return ok(`A running bench has the embedded database in ${settings.dataDir} open.`);
  }
  const database = await openDatabase(settings);
  return lookInside(database.pool, settings).finally(database.close);
}
