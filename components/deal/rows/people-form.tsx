"use client";
import { useState } from "react";
import { ContactPicker } from "@/components/contacts/contact-picker";
import { inWords, listed, SendStatus, useDraft, useSend } from "@/components/ui";
import type { Contact } from "@/lib/features/contacts/contact";
import type { PageStep } from "@/lib/features/deals/page/deal-page";
import { ChooseSheet } from "./choose-sheet";
import { ContactFields } from "./contact-fields";
import { SheetPreview } from "./sheet-preview";
import { usePreview } from "./use-preview";

interface PeopleFormProps {
  step: PageStep;
  /** `answer` fills the step, and `people` adds to its list. */
  door: "answer" | "people";
  ticked?: Contact[];
  onDone?(): void;
}

/** People from a spreadsheet or from the Contact book. It belongs last in a card, whose foot it takes for Done. */
export function PeopleForm({ step, door, ticked = [], onDone }: PeopleFormProps) {
  const tap = useSend();
  const sheet = usePreview(step.id);
  const [picked, setPicked] = useState<Contact[] | null>(null);
  const fields = step.terms.fields ?? [];
  const count = door === "answer" ? (step.pick?.count ?? 1) : 1;
  const draft = `${step.id} ${door}`;
  const [, , dropPicks] = useDraft(`${draft} picks`, null);
  const [, , dropCells] = useDraft(`${draft} cells`, null);

  async function submit(body: object): Promise<void> {
    if (!(await tap.send(`/steps/${step.id}/${door}`, body))) return;
    dropPicks();
    dropCells();
    onDone?.();
  }

  if (sheet.preview)
    return (
      <SheetPreview {...{ sheet, fields, count, tap }} preview={sheet.preview} onDone={(rows) => submit({ rows })} />
    );
  if (picked) {
    return (
      <ContactFields
        {...{ fields, tap }}
        draft={`${draft} fields`}
        contacts={picked}
        onBack={() => setPicked(null)}
        onDone={(rows) => submit({ rows })}
      />
    );
  }
  const needed = listed(fields.map((field) => inWords(field).toLowerCase()));
  return (
    <>
      {needed && <p className="text-sm">For each of them, the plan needs: {needed}.</p>}
      <ChooseSheet sheet={sheet} draft={`${draft} cells`} />
      <SendStatus of={tap} />
      <ContactPicker
        count={count}
        needs={step.pick?.needs ?? []}
        draft={`${draft} picks`}
        ticked={ticked}
        listed={step.answer?.keys ?? []}
        onDone={(contacts) => (needed ? setPicked(contacts) : submit({ contact_ids: contacts.map(({ id }) => id) }))}
      />
    </>
  );
}
