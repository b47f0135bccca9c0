import { execFile } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import pg from "pg";
import { freePort } from "./ports";

const run = promisify(execFile);

/** Debian keeps the server's programs off the PATH. */
const DEBIAN = "/usr/lib/postgresql";

function program(name: string): string {
  const newest = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a))[0] : undefined;
  return newest ? join(DEBIAN, newest, "bin", name) : name;
}

/** Postgres refuses to run as root. */
async function asOwner(command: string, ...args: string[]): Promise<string> {
  const isRoot = process.getuid?.() === 0;
  const { stdout } = await run(
    isRoot ? "runuser" : command,
    isRoot ? ["-u", "postgres", "--", command, ...args] : args,
    { cwd: tmpdir() },
  );
  return stdout.trim();
}

export async function queryAt<Row extends pg.QueryResultRow>(
  url: string,
  sql: string,
  values?: unknown[],
): Promise<Row[]> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query<Row>(sql, values)).rows;
  } finally {
    await client.end();
  }
}

export type Postgres = Awaited<ReturnType<typeof startPostgres>>;

/** A throwaway Postgres on loopback, with its default durability: fsync and synchronous commit are on. */
export async function startPostgres() {
  const folder = await asOwner("mktemp", "-d", join(tmpdir(), "bench-postgres-XXXXXX"));
  const port = await freePort();
  const control = (...args: string[]) => asOwner(program("pg_ctl"), "-D", folder, "-w", ...args);
  const start = () =>
    control(
      "start",
      "-l",
      join(folder, "log"),
      "-o",
      `-p ${port} -k ${folder} -c listen_addresses=127.0.0.1 -c max_connections=300`,
    );
  const urlOf = (database: string) => `postgres://postgres@127.0.0.1:${port}/${database}`;

  await asOwner(
    program("initdb"),
    "-D",
    folder,
    "-U",
    "postgres",
    "-A",
    "trust",
    "-E",
    "UTF8",
    "--locale=C",
    "--no-sync",
  ).catch((cause) => {
    throw new Error(
      "Postgres could not be set up. Install its server, so that `initdb` and `pg_ctl` are on the PATH.",
      { cause },
    );
  });
  await start();

  return {
    /** Makes a database, and gives its URL. */
    async database(name: string): Promise<string> {
      await queryAt(urlOf("postgres"), `create database ${pg.escapeIdentifier(name)}`);
      return urlOf(name);
    },
    /** Stops it with no shutdown checkpoint, as a crash would, and starts it again. */
    async crash(): Promise<void> {
      await control("stop", "-m", "immediate");
      await start();
    },
    async stop(): Promise<void> {
      await control("stop", "-m", "immediate").catch(() => {});
      await asOwner("rm", "-rf", folder);
    },
  };
}
