import { LRUCache } from "lru-cache";
import type { Reader } from "../../../platform/bench";

/** Whose a deal, or a part of one, is. That never changes. */
export const owners = new LRUCache<string, string>({ max: 50_000 });

/** Names the lock before it is asked for. `dealOf` is the SQL that finds the deal from `id`. What is nobody's stands for itself. */
export async function ownerOf(reader: Reader, id: string, dealOf: string): Promise<string> {
  const known = owners.get(id);
  if (known) return known;
  const [deal] = await reader.query<{ person_id: string }>(`select person_id from deals where id = ${dealOf}`, [id]);
  if (deal) owners.set(id, deal.person_id);
  return deal?.person_id ?? id;
}
