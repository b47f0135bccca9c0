import { desc, eq } from "drizzle-orm";
import { bounces } from "../../db/schema/sending";
import type { Reader, Tx } from "../bench/bench";
import { notFound, type Refusal } from "../refusal";
import { anyHolds, MOST_ROWS } from "./search";

export type Bounce = typeof bounces.$inferSelect;

export function listBounces(reader: Reader, { q }: { q?: string }): Promise<Bounce[]> {
  return reader.db
    .select()
    .from(bounces)
    .where(anyHolds(q, bounces.address))
    .orderBy(desc(bounces.at))
    .limit(MOST_ROWS);
}

export async function clearBounce(tx: Tx, address: string): Promise<object | Refusal> {
  const cleared = await tx.db.delete(bounces).where(eq(bounces.address, address.trim().toLowerCase())).returning();
  return cleared.length ? {} : notFound("address on the bounce list");
}
