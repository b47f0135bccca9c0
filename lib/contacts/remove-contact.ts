import { and, eq } from "drizzle-orm";
import { contacts } from "../../db/schema/contacts";
import type { Tx } from "../bench/bench";
import { contactChanged } from "../deals/contact-changed";
import { lockPerson } from "../deals/lock-person";
import { notFound, type Refusal } from "../refusal";

export async function removeContact(tx: Tx, personId: string, contactId: string): Promise<object | Refusal> {
  await lockPerson(tx, personId);
  const [removed] = await tx.db
    .delete(contacts)
    .where(and(eq(contacts.id, contactId), eq(contacts.personId, personId)))
    .returning({ id: contacts.id });
  if (!removed) return notFound("contact");
  await contactChanged(tx, personId, removed.id, null);
  return {};
}
