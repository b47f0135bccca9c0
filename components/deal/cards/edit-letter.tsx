"use client";
import { type FormEvent, useState } from "react";
import { Face } from "@/components/faces/face";
import { Button, listed, SendStatus, useDraft, useSend } from "@/components/ui";
import { filledIn } from "@/lib/core/walk/letter-fields";
import type { CardView } from "@/lib/features/deals/deal-view";
import type { Letter } from "@/lib/features/deals/page/letters";
import { useOnDeal } from "../deal-context";
import { WordFields } from "./edit-form";

export const useLetterEdits = ({ name, cards }: Letter) =>
  useDraft<Record<string, string> | null>(`${cards[0]?.step_id} ${name} edits`, null);

const pathOf = (name: string): string => `letter_edits.${name}`;

interface EditLetterProps {
  letter: Letter;
  /** The face of its first card. */
  first: CardView;
  onDone(): void;
}

export function EditLetter({ onDone, ...latest }: EditLetterProps) {
  // The edit is of the cards that were shown when it was opened. If one changes meanwhile, the bench refuses its hash.
  const [{ letter, first }] = useState(latest);
  const [edits, setEdits, dropEdits] = useLetterEdits(letter);
  const { view, mark } = useOnDeal();
  const tap = useSend();
  const { cards } = letter;
  const words = first.letter?.words ?? {};
  const names = first.editable.filter((name) => name in words);
  const values = new Map(Object.entries(first.letter?.values ?? {}));

  async function submit(event: FormEvent) {
    event.preventDefault();
    const body = { short_hashes: cards.map(({ hash }) => hash), letter_edits: edits ?? undefined };
    mark(cards, "answered");
    if (!(await tap.send(`/deals/${view.deal.id}/allow`, body))) return;
    dropEdits();
    onDone();
  }

  return (
    <form onSubmit={submit} className="flex flex-col gap-4">
      <WordFields
        {...{ names, pathOf, tap }}
        words={{ ...words, ...edits }}
        onEdit={(edit) => setEdits({ ...edits, ...edit })}
      />
      <p className="text-sm text-soft">
        Each gets their own words in place of {listed([...values.keys()].map((field) => `{{${field}}}`))}. The first
        reads:
      </p>
      <Face card={{ ...first, face: { ...first.face, ...filledIn(edits ?? {}, values) } }} />
      <SendStatus of={tap} fields={names.map(pathOf)} />
      {edits && (
        <Button small variant="quiet" onClick={dropEdits}>
          Undo my changes
        </Button>
      )}
      <Button type="submit" variant="go" wide busy={tap.busy}>
        Allow {cards.length.toLocaleString("en")} as edited
      </Button>
    </form>
  );
}
