import { randomBytes, randomUUID } from "node:crypto";
import { and, eq } from "drizzle-orm";
import { agents } from "../../../db/schema/agents";
import { deals } from "../../../db/schema/deals";
import type { Deal, Written } from "../../core/walk/deal";
import { newDeal, type Signing } from "../../core/walk/new-deal";
import type { Tx } from "../../platform/bench";
import { commitDeal } from "./commit-deal";
import { OWNER, type Owner, rulesFor } from "./store/find-deal";
import { toolSchemasFor } from "./tool-schemas";

export async function lockOwner(tx: Tx, personId: string): Promise<Owner> {
  const [owner] = await tx.lock<Owner>(personId, `select ${OWNER} from people p where id = $1 for no key update`, [
    personId,
  ]);
  if (!owner) throw new Error("A deal needs a person.");
  return owner;
}

/** Stores a deal for the first time. One with a proposal was signed by the person's own tap. */
export async function storeNewDeal(
  tx: Tx,
  owner: Owner,
  deal: Deal,
  proposalId: string | null,
  written: Written[] = [],
): Promise<void> {
  const { id, wantId, personId, agentId } = deal;
  const head = {
    id,
    proposalId,
    revision: randomUUID(),
    salt: randomBytes(16).toString("hex"),
    lastSeq: 0,
    lastHash: null,
    omitsActs: false,
  };
  const signedAt = new Date(deal.signedAt);
  await tx.db.insert(deals).values({
    ...head,
    wantId,
    personId,
    agentId,
    signedAt,
    clockAt: signedAt,
    turnSince: signedAt,
    whoseTurn: "outside",
  });
  await commitDeal(tx, { head, owner, before: null }, deal, { written, isTap: proposalId !== null });
}

/** Turns a plan into a deal. `edges` are what led to it, and begin its record. */
export async function signDeal(
  tx: Tx,
  { proposalId, ...signing }: Omit<Signing, "rules" | "toolSchemas"> & { proposalId: string | null },
): Promise<void> {
  const { personId, agentId, steps } = signing;
  const owner = await lockOwner(tx, personId);
  const [toolSchemas, own] = await Promise.all([
    toolSchemasFor(tx, personId, steps),
    tx.db.$count(agents, and(eq(agents.id, agentId), eq(agents.ownerId, personId))),
  ]);
  const rules = rulesFor(tx.bench.settings, owner);
  await storeNewDeal(
    tx,
    owner,
    newDeal({ ...signing, toolSchemas, rules, ownAgent: own > 0 }, tx.bench.now()),
    proposalId,
  );
}
