import type { Tx } from "./bench";

const LOCK = { name: "lock_person", text: "select 1 from people where id = $1 for no key update" };

/** Whoever holds this lock can change the person's deals, contacts and accounts with no race and no deadlock. */
export async function lockPerson(tx: Tx, personId: string): Promise<void> {
  await tx.lock(personId, LOCK, [personId]);
}
