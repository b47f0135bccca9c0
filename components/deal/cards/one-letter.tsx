"use client";
import { ChevronRight, Paperclip } from "lucide-react";
import { useState } from "react";
import { Face } from "@/components/faces/face";
import { Button, Fetching, inWords, Pill, Sheet } from "@/components/ui";
import { Pager } from "@/components/ui/paged";
import { filledWith } from "@/lib/core/walk/letter-fields";
import type { CardView } from "@/lib/features/deals/deal-view";
import type { CardLine } from "@/lib/features/deals/page/deal-page";
import { FIRST_LINES, type Letter } from "@/lib/features/deals/page/letters";
import type { CardRef } from "@/lib/features/deals/page/roster";
import { useOnDeal } from "../deal-context";
import { EditLetter, useLetterEdits } from "./edit-letter";
import { useCards, useFace } from "./use-cards";

/** The face that the cards share. What differs between them is marked in it, and is listed below it. */
function sharedFace({ cards }: Letter, first: CardView): CardView {
  const marked = filledWith(first.letter?.words ?? {}, (field) => `‹${inWords(field)}›`);
  const to = `Each of the ${cards.length.toLocaleString("en")} below`;
  return {
    ...first,
    face: { ...marked, cc: first.face.cc ?? "", from: first.face.from, from_name: first.face.from_name, to },
    recipients: [],
    files: [],
    goes_at: null,
  };
}

/** It has every value, since an edit can bring any of them into the letter. */
function Row({ line, onOpen }: { line: CardLine; onOpen(): void }) {
  const { label, to, is_stranger, values, files } = line;
  const fields = Object.keys(values).filter((field) => field !== "name");
  return (
    <li>
      <button
        type="button"
        aria-haspopup="dialog"
        onClick={onOpen}
        className="flex w-full items-center gap-2 px-3 py-2 text-left text-sm hover:bg-sunk"
      >
        <span className="flex min-w-0 flex-1 flex-col gap-0.5">
          <span>
            <bdi className="font-semibold">{values.name ?? label}</bdi> <bdi className="text-soft">{to}</bdi>
          </span>
          {is_stranger && <Pill>Not from your Contact book</Pill>}
          <span className="flex flex-wrap gap-x-3 empty:hidden">
            {fields.map((field) => (
              <span key={field} className="whitespace-pre-wrap">
                <span className="text-soft">{inWords(field)}</span> <bdi>{values[field]}</bdi>
              </span>
            ))}
          </span>
          {files.map(({ id, name }) => (
            <span key={id} className="flex items-center gap-1">
              <Paperclip className="size-3.5 shrink-0 text-soft" /> {name}
            </span>
          ))}
        </span>
        <ChevronRight className="size-4 shrink-0 text-soft" />
      </button>
    </li>
  );
}

/** `letter.cards` are only those that a button may allow. */
export function OneLetter({ letter, onOpen }: { letter: Letter; onOpen(card: CardRef): void }) {
  const { lines } = useOnDeal().view;
  const [isEditing, setEditing] = useState(false);
  const { cards } = letter;
  // While the next card's face is fetched, the last one's serves: they share the letter.
  const fetched = useFace(cards[0]);
  const [first, setFirst] = useState(fetched);
  if (fetched && fetched !== first) setFirst(fetched);
  const [edits] = useLetterEdits(letter);
  const { shown, pager } = useCards(cards, "lines", FIRST_LINES);
  if (!first) return <Fetching />;
  return (
    <div className="flex flex-col gap-2">
      <Face card={sharedFace(letter, first)} />
      {first.editable.length > 0 && (
        <Button small wide aria-haspopup="dialog" disabled={first.needs_account} onClick={() => setEditing(true)}>
          {edits ? "Finish your edit" : `Edit for all ${cards.length.toLocaleString("en")}`}
        </Button>
      )}
      <Pager {...pager}>
        <ul aria-label="Who gets it" className="divide-y overflow-hidden rounded-control border">
          {shown.map((card) => {
            const line = lines[card.hash];
            return line && <Row key={card.place} line={line} onOpen={() => onOpen(card)} />;
          })}
        </ul>
      </Pager>
      <Sheet title="Edit the letter" open={isEditing} onClose={() => setEditing(false)}>
        <EditLetter letter={letter} first={first} onDone={() => setEditing(false)} />
      </Sheet>
    </div>
  );
}
