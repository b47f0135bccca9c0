import pg from "pg";

/** The least that a route which reads a deal could do: three selects by primary key. */
export async function startFloor(connectionString: string): Promise<() => Promise<object>> {
  const pool = new pg.Pool({ connectionString, max: 16 }).on("error", () => {});
  await pool.query(`create table if not exists floor (id int primary key, note text);
                    insert into floor select n, md5(n::text) from generate_series(1, 1000) n on conflict do nothing`);
  const select = async (id: number) => (await pool.query("select * from floor where id = $1", [id])).rows[0];
  return async () => ({ agent: await select(1), deal: await select(2), step: await select(3) });
}
