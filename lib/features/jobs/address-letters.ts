import { eq } from "drizzle-orm";
import { contacts } from "../../../db/schema/contacts";
import { readEmail, readPhone } from "../../core/address";
import { memoized } from "../../core/memoized";
import { plainName } from "../../core/plain-name";
import { isRefusal, type Refusal, refuse, under } from "../../core/refusal";
import { addressesOf } from "../../core/walk/addresses";
import type { Deal, Member, Thread } from "../../core/walk/deal";
import type { Letter } from "../../core/walk/decisions/start-job";
import { rowMember } from "../../core/walk/rows";
import { threadAfter } from "../../core/walk/situation";
import type { Tx } from "../../platform/bench";
import type { Addressee } from "./job-form";

const wordsOf = (name: string): string[] =>
  plainName(name)
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean);

const namesOf = memoized((member: Member) => wordsOf(member.label));

/** "Ben" is Ben Okoro, if there is no other Ben. */
function onlyOneNamed(name: string, among: readonly Member[]): Member | undefined {
  const wanted = wordsOf(name);
  const [found, other] = among.filter((member) => wanted.every((word) => namesOf(member).includes(word)));
  return other || wanted.length === 0 ? undefined : found;
}

/** The last word, from either side, on an earlier job's thread with somebody. */
function threadWith(earlier: Deal, { emails }: Member): Thread | null {
  const sent = earlier.steps
    .flatMap(({ acts }) => acts)
    .filter((act) => act.subject && act.to.some(({ address }) => emails.includes(address)));
  const said = [
    ...sent.flatMap((act) => (act.sent ? { at: act.sent.at, thread: threadAfter(act) } : [])),
    ...earlier.replies.filter(({ actId }) => sent.some(({ id }) => id === actId)),
  ];
  return said.sort((a, b) => a.at - b.at).at(-1)?.thread ?? null;
}

function givenAddress(
  { email, phone, subject }: Addressee,
  country: string | null,
): { email?: string; phone?: string } | Refusal {
  if (phone && !subject) {
    const number = readPhone(phone, country);
    return number
      ? { phone: number }
      : refuse("invalid_body", "phone is not a number. Give it with its country code.", { path: "phone" });
  }
  if (!email) return {};
  const address = readEmail(email);
  return address ? { email: address } : refuse("invalid_body", "email is not an address.", { path: "email" });
}

function letterTo(one: Addressee, book: Member[], earlier: Deal | null, country: string | null): Letter | Refusal {
  const given = givenAddress(one, country);
  if (isRefusal(given)) return given;
  const { name, subject } = one;
  const address = given.email ?? given.phone;
  const before = address
    ? undefined
    : onlyOneNamed(name, earlier?.steps.flatMap(({ answer }) => answer?.members ?? []) ?? []);
  const isText =
    given.phone !== undefined || (!address && !subject && !(earlier && before && threadWith(earlier, before)));
  const kind = isText ? "phone" : "email";

  const reachable = book.filter((contact) => addressesOf(contact, kind).length > 0);
  const holders = reachable.filter((contact) => address && addressesOf(contact, kind).includes(address));
  const holder = onlyOneNamed(name, holders) ?? holders[0];
  const own = rowMember({ name, ...given });
  const known =
    (before?.contactId ? reachable.find(({ key }) => key === before.contactId) : before) ?? onlyOneNamed(name, book);
  const member = holder
    ? { ...own, key: holder.key, contactId: holder.key }
    : !address && known && addressesOf(known, kind).length
      ? known
      : own;

  const thread = earlier && !isText ? threadWith(earlier, member) : null;
  if (!isText && !subject && !thread)
    return refuse("invalid_body", "subject is missing. An email needs one.", { path: "subject" });
  return { ...one, member, tool: isText ? "text.send" : "email.send", thread };
}

/** Finds whom each letter is for. The assistant learns nothing of what the Contact book holds. */
export async function addressLetters(
  tx: Tx,
  { id, country }: { id: string; country: string | null },
  people: readonly Addressee[],
  earlier: Deal | null,
): Promise<Letter[] | Refusal> {
  const { name, emails, phones } = contacts;
  const rows = await tx.db
    .select({ key: contacts.id, label: name, emails, phones })
    .from(contacts)
    .where(eq(contacts.personId, id));
  const book = rows.map((row) => ({ ...row, data: null, contactId: row.key }));
  const letters = new Map<string, Letter>();
  for (const [index, one] of people.entries()) {
    const letter = letterTo(one, book, earlier, country);
    if (isRefusal(letter)) return under(`people.${index}`, letter);
    const key = `${letter.tool} ${letter.member.key}`;
    if (letters.has(key))
      return refuse("invalid_body", `${one.name} is in people twice. Write them one message.`, {
        path: `people.${index}`,
      });
    letters.set(key, letter);
  }
  return [...letters.values()];
}
