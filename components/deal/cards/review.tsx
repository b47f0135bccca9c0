"use client";
import { FileText } from "lucide-react";
import { DocumentBody } from "@/components/faces/document";
import { Files } from "@/components/faces/files";
import { Prose } from "@/components/faces/linked";
import { RequestChanges, SendStatus, ThumbBar, useSend } from "@/components/ui";
import type { OutcomeView } from "@/lib/features/deals/deal-view";
import type { PageStep } from "@/lib/features/deals/page/deal-page";
import { useOnDeal } from "../deal-context";
import { GoButton } from "../go-button";
import { TurnCard } from "../turn-card";

export function Outcome({ outcome: { note, document, files } }: { outcome: OutcomeView }) {
  return (
    <>
      <Prose text={note} className={document ? "text-soft" : ""} />
      {document && (
        <div className="rounded-control border bg-paper p-3">
          <DocumentBody document={document} />
        </div>
      )}
      <Files files={files} />
    </>
  );
}

export function RequestStepChanges({ step, variant }: { step: PageStep; variant: "quiet" | "plain" }) {
  const { handle } = useOnDeal().view.deal.agent;
  return (
    <RequestChanges
      variant={variant}
      says={`This step goes back to ${handle} with your note. Nothing that has gone is done again.`}
      path={`/steps/${step.id}/request-changes`}
    />
  );
}

export function Review({ step }: { step: PageStep }) {
  const tap = useSend();
  const about =
    step.rounds_used > 0 ? `Ready for your review · round ${step.rounds_used + 1}` : "Ready for your review";
  return (
    <TurnCard icon={FileText} title={step.title} about={about}>
      {step.outcome && <Outcome outcome={step.outcome} />}
      <ThumbBar>
        <SendStatus of={tap} />
        <RequestStepChanges step={step} variant="quiet" />
        <GoButton busy={tap.busy} onClick={() => tap.send(`/steps/${step.id}/approve`, { round: step.rounds_used })}>
          Approve
        </GoButton>
      </ThumbBar>
    </TurnCard>
  );
}
