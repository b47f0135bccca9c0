import { and, eq } from "drizzle-orm";
import { agents } from "../../db/schema/agents";
import type { Tx } from "../bench/bench";
import { notFound, type Refusal } from "../refusal";
import { newToken } from "./token";

/** The row stays, since deals and the record name it. It gets a token that nobody is shown. */
export async function removeOwnAgent(tx: Tx, personId: string, agentId: string): Promise<object | Refusal> {
  const removed = await tx.db
    .update(agents)
    .set({ ownerId: null, tokenHash: newToken().tokenHash, suspendedAt: new Date(tx.bench.now()) })
    .where(and(eq(agents.id, agentId), eq(agents.ownerId, personId)))
    .returning({ id: agents.id });
  return removed.length ? {} : notFound("agent");
}
