"use client";
import { CheckCheck, UserPlus, X } from "lucide-react";
import { type ReactNode, useState, useTransition } from "react";
import { Button, Choice, counted, Notice, Sheet, ThumbBar } from "@/components/ui";
import type { AddressKind } from "@/lib/core/acts/block";
import { LIMITS } from "@/lib/core/limits";
import type { Contact } from "@/lib/features/contacts/contact";
import { CONTACT_LIMITS } from "@/lib/features/contacts/details";
import type { Group } from "@/lib/features/contacts/list-groups";
import { addressesOf, BookSearch, GroupButtons, ShowMore } from "./book-controls";
import { ContactForm } from "./contact-form";
import { lackOf, sharedAddresses, whatToPick } from "./picking";
import { useContacts } from "./use-contacts";
import { usePicks } from "./use-picks";

interface ContactPickerProps {
  /** The fewest to pick. */
  count: number;
  needs: readonly AddressKind[];
  /** The name under which the picks are kept. */
  draft: string;
  /** Who is picked at first. */
  ticked: Contact[];
  /** The ids of those who were picked before, and cannot be again. */
  listed?: readonly string[];
  /** A name that is one person’s. The search starts from it, and one pick replaces another. */
  whoIs?: string;
  /** Another way out, beside Add a contact. */
  children?: ReactNode;
  /** Gets them in the order of picking. Done stays busy until it settles. */
  onDone(picked: Contact[]): unknown;
}

const FIRST_FEW = 8;

function Picked({ picked, onDrop, onClear }: { picked: Contact[]; onDrop(contact: Contact): void; onClear(): void }) {
  const [shown, setShown] = useState(FIRST_FEW);
  return (
    <ol aria-label="Picked, in order" className="flex flex-wrap gap-1.5 empty:hidden">
      {picked.slice(0, shown).map((contact) => (
        <li key={contact.id} className="max-w-full">
          <button
            type="button"
            aria-label={`Remove ${contact.name}`}
            onClick={() => onDrop(contact)}
            className="flex min-h-9 max-w-full items-center gap-1.5 rounded-full bg-sunk pr-2.5 pl-3 text-sm font-medium"
          >
            <span className="truncate">{contact.name}</span> <X className="size-4 shrink-0" />
          </button>
        </li>
      ))}
      {picked.length > 1 && (
        <li className="flex basis-full justify-between">
          {picked.length > shown && (
            <Button small variant="quiet" onClick={() => setShown(shown + CONTACT_LIMITS.onPage)}>
              And {counted(picked.length - shown, "other")}
            </Button>
          )}
          <Button small variant="quiet" className="ml-auto" onClick={onClear}>
            Clear
          </Button>
        </li>
      )}
    </ol>
  );
}

/** The who step. It belongs last in a card, whose foot it takes for Done. */
export function ContactPicker({
  count,
  needs,
  draft,
  ticked,
  listed = [],
  whoIs,
  children,
  onDone,
}: ContactPickerProps) {
  const book = useContacts(null, FIRST_FEW, whoIs);
  const picks = usePicks(draft, needs, ticked, listed);
  const { picked } = picks;
  const [groupsTaken, setGroupsTaken] = useState<string[]>([]);
  const [editing, setEditing] = useState<Contact | "new" | null>(null);
  const [busy, startDone] = useTransition();

  const drop = (contact: Contact) => picks.drop(({ id }) => id === contact.id);
  const isIn = (name: string) => (contact: Contact) =>
    contact.groups.some((one) => one.toLowerCase() === name.toLowerCase());
  const isTaken = ({ name }: Group) => groupsTaken.includes(name) && picked.some(isIn(name));

  /** A second tap lets the group go, but for those who are in another that was taken. */
  function toggleGroup(group: Group) {
    const others = groupsTaken.filter((name) => name !== group.name);
    setGroupsTaken(isTaken(group) ? others : [...others, group.name]);
    if (isTaken(group))
      picks.drop((contact) => isIn(group.name)(contact) && !others.some((name) => isIn(name)(contact)));
    else picks.addAll({ group: group.name });
  }

  function pick(contact: Contact) {
    if (whoIs) picks.drop(() => true);
    picks.add([contact]);
  }

  function toggle(contact: Contact) {
    if (picks.has(contact)) drop(contact);
    else if (lackOf(contact, needs)) setEditing(contact);
    else pick(contact);
  }

  function saved(contact: Contact) {
    const isFit = !lackOf(contact, needs);
    if (isFit) pick(contact);
    // A new contact who lacks what is needed stays open, to be completed.
    setEditing(isFit || editing !== "new" ? null : contact);
    book.reload();
  }

  const { found } = book;
  const shared = sharedAddresses(picked, needs);
  const lack = editing && editing !== "new" && lackOf(editing, needs);
  const short = count - picked.length;
  const isSearchable = whoIs || (found ? found.q || found.total > FIRST_FEW : book.status.refusal);
  return (
    <>
      <fieldset className="flex min-w-0 flex-col gap-2">
        <legend className="mb-2 font-semibold">{whoIs ? "Pick who is meant" : whatToPick(count, needs)}</legend>
        {isSearchable && <BookSearch book={book} />}
        {found && !whoIs && (
          <GroupButtons label="Pick a whole group" groups={found.groups} isOn={isTaken} onTap={toggleGroup} />
        )}
        {found && !whoIs && found.total > 1 && found.total <= LIMITS.itemsInStep && (
          <Button small wide onClick={() => picks.addAll({ q: found.q })}>
            <CheckCheck /> Pick all {found.total.toLocaleString("en")}
            {found.q && " found"}
          </Button>
        )}
        {picks.remark && <Notice role="status" title={picks.remark} />}
        {!book.found && !book.status.refusal && <p className="text-sm text-soft">Opening your Contact book…</p>}
        {book.found?.total === 0 && !book.found.q && <p className="text-sm text-soft">Your Contact book is empty.</p>}
        {book.found?.contacts.map((contact) => (
          <Choice
            key={contact.id}
            type={whoIs ? "radio" : "checkbox"}
            label={contact.name}
            hint={
              listed.includes(contact.id)
                ? "On the list already"
                : (lackOf(contact, needs)?.concat(". Tap to add one.") ?? addressesOf(contact))
            }
            disabled={listed.includes(contact.id)}
            checked={picks.has(contact)}
            onChange={() => toggle(contact)}
          />
        ))}
        <ShowMore book={book} />
        <div className="flex flex-wrap gap-2 *:grow">
          <Button small onClick={() => setEditing("new")}>
            <UserPlus /> Add a contact
          </Button>
          {children}
        </div>
      </fieldset>
      {!whoIs && <Picked picked={picked} onDrop={drop} onClear={() => picks.drop(() => true)} />}
      <Sheet
        title={editing === "new" ? "Add a contact" : "Edit contact"}
        open={editing !== null}
        onClose={() => setEditing(null)}
      >
        {lack && <Notice title={lack}>This deal needs one to reach them.</Notice>}
        <ContactForm contact={editing === "new" ? undefined : (editing ?? undefined)} onSaved={saved} />
      </Sheet>
      <ThumbBar>
        {shared.length > 0 && (
          <Notice role="status" title={shared.at(-1)}>
            {shared.length > 1 &&
              `${counted(shared.length - 1, "other address is", "other addresses are")} shared too. `}
            A shared address gets one message.
          </Notice>
        )}
        <Button
          variant="go"
          wide
          disabled={short > 0}
          busy={busy}
          onClick={() => startDone(async () => void (await onDone(picked)))}
        >
          Done
        </Button>
        {!whoIs && (
          <p role="status" className="text-center text-sm text-soft">
            {short > 0 && count > 1 ? `${picked.length} of ${count} picked` : `${picked.length} picked`}
          </p>
        )}
      </ThumbBar>
    </>
  );
}
