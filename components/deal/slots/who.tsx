"use client";
import { Users } from "lucide-react";
import { onDemand } from "@/components/ui/on-demand";
import type { PageStep } from "@/lib/features/deals/page/deal-page";
import { useOnDeal } from "../deal-context";
import { TurnCard } from "../turn-card";

const PeopleForm = onDemand(async () => (await import("../rows/people-form")).PeopleForm);

export function Who({ step }: { step: PageStep }) {
  return (
    <TurnCard icon={Users} title="Who is it for?" about="The agent sees their names, never their addresses">
      <PeopleForm step={step} door="answer" ticked={useOnDeal().view.ticked} />
    </TurnCard>
  );
}
