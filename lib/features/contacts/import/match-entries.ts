import { randomUUID } from "node:crypto";
import { plainName } from "../../../core/plain-name";
import { inTurns } from "../../../platform/in-slices";
import type { Contact } from "../contact";
import { CONTACT_LIMITS, type ContactDetails, distinctGroups } from "../details";
import { type Entry, isNameless, type Remark } from "./entry";

export interface Matched {
  added: Contact[];
  /** Contacts of the book that gained an address or a group. */
  grown: Contact[];
  repeated: Remark[];
}

const addressesOf = ({ emails, phones }: ContactDetails): string[] => [...emails, ...phones];

function keysOf(details: ContactDetails): string[] {
  const name = plainName(details.name);
  return addressesOf(details).map((address) => `${address} ${name}`);
}

/** Appends, so that the address which is written to stays the same. Says whether anything was new. */
function grow(contact: Contact, entry: Entry): boolean {
  const sizeOf = () => addressesOf(contact).length + contact.groups.length;
  const before = sizeOf();
  contact.groups = distinctGroups([...contact.groups, ...entry.groups]);
  contact.emails = [...new Set([...contact.emails, ...entry.emails])].slice(0, CONTACT_LIMITS.addresses);
  contact.phones = [...new Set([...contact.phones, ...entry.phones])].slice(0, CONTACT_LIMITS.addresses);
  return sizeOf() > before;
}

/**
 * An entry is a contact that the book has when they share an address and a name, or a name that the contact once had.
 * So a couple with one address stay two people, and importing again adds nobody. Where either has no name of its own,
 * the address decides.
 */
export async function matchEntries(book: (Contact & { formerNames: string[] })[], entries: Entry[]): Promise<Matched> {
  const byKey = new Map<string, Contact>();
  const byAddress = new Map<string, Contact>();
  await inTurns(book, ({ formerNames, ...contact }) => {
    for (const key of formerNames.flatMap((name) => keysOf({ ...contact, name })))
      if (!byKey.has(key)) byKey.set(key, contact);
    for (const key of keysOf(contact)) byKey.set(key, contact);
    // A household shares its number, so a number alone identifies only somebody who has nothing else.
    for (const address of contact.emails.length ? contact.emails : contact.phones) byAddress.set(address, contact);
  });

  function namelessMatch(entry: Entry): Contact | undefined {
    const contact = byAddress.get(addressesOf(entry)[0] ?? "");
    return contact && [entry, contact].some(isNameless) ? contact : undefined;
  }

  const [added, grown, repeated] = [new Set<Contact>(), new Set<Contact>(), [] as Remark[]];
  await inTurns(entries, (entry) => {
    const { at, name, emails, phones, groups } = entry;
    const keys = keysOf(entry);
    const known = keys.map((key) => byKey.get(key)).find(Boolean) ?? namelessMatch(entry);
    const contact = known ?? { id: randomUUID(), name, emails, phones, groups };
    for (const key of keys) byKey.set(key, contact);
    if (!known) return void added.add(contact);

    const hasGrown = grow(known, entry);
    if (hasGrown && !added.has(known)) grown.add(known);
    const where = added.has(known) ? "Listed twice in this file" : "Already in your Contact book";
    const as = known.name === name ? "" : `, as ${known.name}`;
    repeated.push({ at, name, reason: `${where}${as}.${hasGrown ? " What was new has been added." : ""}` });
  });
  return { added: [...added], grown: [...grown], repeated };
}
