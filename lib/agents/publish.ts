import { feed } from "../../db/schema/feed";
import type { Tx } from "../bench/bench";

export interface News {
  /** Null tells every agent, so an invited want is published once for each agent that it names. */
  agentId: string | null;
  type: string;
  targetId: string;
  dealId?: string | null;
  data?: object;
}

/** Adds one event to what agents read from `/events`, and wakes those who wait. */
export async function publish(tx: Tx, { agentId, type, targetId, dealId = null, data = {} }: News): Promise<void> {
  await tx.db.insert(feed).values({ agentId, type, targetId, dealId, data, at: new Date(tx.bench.now()) });
  tx.signal(agentId ? `agent:${agentId}` : "market");
}
