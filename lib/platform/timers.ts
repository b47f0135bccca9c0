import type { Bench, Reader, Tx } from "./bench";

/** Things of a person's that time alone changes, at their `wake_at`. */
export interface Timers {
  table: "deals" | "wants";
  wake(tx: Tx, id: string): Promise<unknown>;
  /** Hears of a `wake` that threw, after its rollback. */
  failed(bench: Bench, id: string, error: unknown): Promise<void>;
}

/** What a sweep has still to wake: due `by` then, and not `passed` over. */
export interface Due {
  table: Timers["table"];
  by: Date;
  passed: string[];
}

const dueIn = (table: Due["table"]) =>
  `${table} t join people p on p.id = t.person_id where t.wake_at <= $1 and t.id <> all($2::uuid[])`;

/**
 * Locks the one that has been due longest, and its person. It never waits, and nobody can come between the claim and
 * the wake, so workers share what is due and a frozen process stalls none of them.
 */
export async function claimDue(tx: Tx, { table, by, passed }: Due, personId?: string) {
  const text = `select t.id, t.person_id, exists(select from ${table} where wake_at <= $1 and id <> t.id) as has_more
    from ${dueIn(table)} and ($3::uuid is null or t.person_id = $3)
    order by t.wake_at limit 1 for no key update of p, t skip locked`;
  const [row] = await tx.query<{ id: string; person_id: string; has_more: boolean }>({ name: `claim_${table}`, text }, [
    by,
    passed,
    personId ?? null,
  ]);
  if (row) tx.held.add(row.person_id);
  return { id: row?.id ?? null, hasMore: row?.has_more ?? false };
}

export async function peopleWithDue(reader: Reader, { table, by, passed }: Due): Promise<string[]> {
  const rows = await reader.query<{ id: string }>(`select distinct p.id from ${dueIn(table)}`, [by, passed]);
  return rows.map(({ id }) => id);
}
