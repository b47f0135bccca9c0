import { eq } from "drizzle-orm";
import { contacts } from "../../db/schema/contacts";
import type { Tx } from "../bench/bench";
import { contactChanged } from "../deals/contact-changed";
import { lockPerson } from "../deals/lock-person";
import type { Person } from "../people/person";
import { isRefusal, notFound, type Refusal } from "../refusal";
import type { Contact } from "./contact";
import { type ContactDetails, plainName } from "./details";
import { findContacts } from "./find-contacts";
import { readTypedContact } from "./typed-contact";

export async function changeContact(
  tx: Tx,
  person: Person,
  contactId: string,
  changes: Partial<ContactDetails>,
): Promise<Contact | Refusal> {
  await lockPerson(tx, person.id);
  const [before] = await findContacts(tx, person.id, [contactId]);
  if (!before) return notFound("contact");
  const details = readTypedContact({ ...before, ...changes }, person.country);
  if (isRefusal(details)) return details;
  await tx.db
    .update(contacts)
    .set({ ...details, plainName: plainName(details.name) })
    .where(eq(contacts.id, before.id));
  await contactChanged(tx, person.id, before.id, details);
  return { id: before.id, ...details };
}
