"use client";
import { type FormEvent, useState } from "react";
import { From, To } from "@/components/faces/parts";
import { Facts } from "@/components/faces/values";
import { Button, Field, inWords, SendStatus, type Tap, TextArea, useDraft, useSend } from "@/components/ui";
import type { CardView } from "@/lib/features/deals/deal-view";
import { useOnDeal } from "../deal-context";
import { type Copied, EditCopies } from "./edit-copies";

const LABELS: Record<string, string> = { body_text: "Message", script: "What is said", summary: "Title", text: "Post" };
const ONE_LINE = ["subject", "title", "summary", "location"];

/** What is typed about a card belongs to its item, so it is still there when the agent files that item again. */
export const draftOf = ({ step_id, item }: CardView): string => `${step_id} ${item}`;

type Edits = Record<string, string | Copied[]>;

export const useEdits = (card: CardView) => useDraft<Edits | null>(`${draftOf(card)} edits`, null);

const pathOf = (name: string): string => `acts.0.edits.${name}`;

interface WordFieldsProps {
  names: string[];
  words: Record<string, unknown>;
  /** Where a field stands in the body that `tap` sends. */
  pathOf(name: string): string;
  tap: Tap;
  onEdit(edit: Record<string, string>): void;
}

export function WordFields({ names, words, pathOf, tap, onEdit }: WordFieldsProps) {
  return names.map((name) => {
    const Control = ONE_LINE.includes(name) ? Field : TextArea;
    return (
      <Control
        key={name}
        label={LABELS[name] ?? inWords(name)}
        name={pathOf(name)}
        error={tap.faultAt(pathOf(name))}
        value={String(words[name] ?? "")}
        onChange={({ target }: { target: { value: string } }) => onEdit({ [name]: target.value })}
        // Enter in the subject must not send the letter.
        onKeyDown={(event: { key: string; preventDefault(): void }) =>
          Control === Field && event.key === "Enter" && event.preventDefault()
        }
      />
    );
  });
}

export function EditForm({ card: latest, onDone }: { card: CardView; onDone(): void }) {
  // The edit is of the card as it was opened. If that changes meanwhile, the bench refuses its hash.
  const [card] = useState(latest);
  const [edits, setEdits, dropEdits] = useEdits(card);
  const { view, answered } = useOnDeal();
  const tap = useSend();
  const copies = Array.isArray(edits?.cc)
    ? edits.cc
    : card.copies.map(({ name, address }) => ({ name: name || undefined, email: address }));

  async function submit(event: FormEvent) {
    event.preventDefault();
    const act = { act_id: card.act_id, hash: card.hash, edits: edits ?? undefined };
    answered(card);
    if (!(await tap.send(`/deals/${view.deal.id}/allow`, { acts: [act] }))) return;
    dropEdits();
    onDone();
  }

  return (
    <form onSubmit={submit} className="flex flex-col gap-4">
      <Facts>
        <From card={card} />
        <To card={card} />
      </Facts>
      {card.can_copy && (
        <EditCopies
          copies={copies}
          to={card.recipients.map(({ address }) => address)}
          onChange={(cc) => setEdits({ ...edits, cc })}
        />
      )}
      <WordFields
        names={card.editable}
        words={{ ...card.face, ...edits }}
        pathOf={pathOf}
        tap={tap}
        onEdit={(edit) => setEdits({ ...edits, ...edit })}
      />
      <SendStatus of={tap} fields={card.editable.map(pathOf)} />
      {edits && (
        <Button small variant="quiet" onClick={dropEdits}>
          Undo my changes
        </Button>
      )}
      <Button type="submit" variant="go" wide busy={tap.busy}>
        Allow as edited
      </Button>
    </form>
  );
}
