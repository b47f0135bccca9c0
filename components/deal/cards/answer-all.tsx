"use client";
import { AskFirst, counted } from "@/components/ui";
import type { PageStep } from "@/lib/features/deals/page/deal-page";
import type { CardRef } from "@/lib/features/deals/page/roster";
import { useOnDeal } from "../deal-context";

/** One note for many cards. Like Allow all, it is only for those that were shown. */
export function AnswerAll({ step, cards }: { step: PageStep; cards: CardRef[] }) {
  const { view, mark } = useOnDeal();
  const { id, agent, status } = view.deal;
  // Nobody can rewrite a change that the bench wrote.
  const written = cards.filter(({ is_update }) => !is_update);
  if (written.length < 2 || status !== "live") return null;
  const many = counted(written.length, "card");
  const all = {
    variant: "quiet",
    body: { short_hashes: written.map(({ hash }) => hash) },
    draft: step.id,
    onSend: () => mark(written, "answered"),
  } as const;
  return (
    <div className="flex flex-wrap justify-around">
      <AskFirst
        {...all}
        title="Send all back"
        says={`${many} go back to ${agent.handle} with your note, and return to you as new cards.`}
        note="What should change?"
        confirm={`Send ${many} back`}
        path={`/deals/${id}/request-changes`}
      >
        Send all back
      </AskFirst>
      <AskFirst
        {...all}
        title="Deny all"
        says={`None of these will go.${step.terms.more ? "" : ` ${agent.handle} can skip them or offer you something else.`}`}
        note="Why not?"
        optional
        confirm={`Deny ${many}`}
        path={`/deals/${id}/deny`}
      >
        Deny all
      </AskFirst>
    </div>
  );
}
