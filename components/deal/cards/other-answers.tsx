"use client";
import { useState } from "react";
import { AskFirst, Button, RequestChanges, Sheet } from "@/components/ui";
import type { CardView } from "@/lib/features/deals/deal-view";
import { useOnDeal } from "../deal-context";
import { draftOf, EditForm, useEdits } from "./edit-form";

export function EditButton({ card, onDone }: { card: CardView; onDone?(): void }) {
  const [open, setOpen] = useState(false);
  const [edits] = useEdits(card);
  if (card.editable.length === 0) return null;

  function done() {
    setOpen(false);
    onDone?.();
  }

  return (
    <>
      <Button small variant="quiet" aria-haspopup="dialog" disabled={card.needs_account} onClick={() => setOpen(true)}>
        {edits ? "Finish your edit" : "Edit"}
      </Button>
      <Sheet title="Edit and allow" open={open} onClose={() => setOpen(false)}>
        <EditForm card={card} onDone={done} />
      </Sheet>
    </>
  );
}

/** What a person can say to a card besides Allow. */
export function OtherAnswers({ card }: { card: CardView }) {
  const { view, answered } = useOnDeal();
  const { handle } = view.deal.agent;
  const isLive = view.deal.status === "live";
  const isFinal = !isLive || (!card.answers && view.steps.some(({ id, terms }) => id === card.step_id && terms.more));
  const answer = { draft: draftOf(card), onSend: () => answered(card) };
  if (card.update) {
    return (
      <AskFirst
        variant="quiet"
        title="Leave your calendar as it is"
        says="The event stays where it is. The meeting itself has changed either way."
        confirm="Leave it"
        path={`/acts/${card.act_id}/deny`}
        {...answer}
      >
        Leave it as it is
      </AskFirst>
    );
  }
  return (
    <div className="flex flex-wrap justify-around">
      <EditButton card={card} />
      {isLive && (
        <RequestChanges
          says={`It goes back to ${handle} with your note, and returns to you as a new card.`}
          path={`/acts/${card.act_id}/request-changes`}
          {...answer}
        />
      )}
      <AskFirst
        variant="quiet"
        title="Deny this one"
        says={
          isFinal
            ? "It will not go."
            : `It will not go. ${handle} can skip it or offer you something else, and the rest carry on.`
        }
        note="Why not?"
        optional
        confirm="Deny it"
        path={`/acts/${card.act_id}/deny`}
        {...answer}
      >
        Deny
      </AskFirst>
    </div>
  );
}
