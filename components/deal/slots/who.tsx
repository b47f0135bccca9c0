"use client";
import { Users } from "lucide-react";
import type { PageStep } from "@/lib/features/deals/page/deal-page";
import { useOnDeal } from "../deal-context";
import { PeopleForm } from "../rows/people-form";
import { TurnCard } from "../turn-card";

export function Who({ step }: { step: PageStep }) {
  return (
    <TurnCard icon={Users} title="Who is it for?" about="The agent sees their names, never their addresses">
      <PeopleForm step={step} door="answer" ticked={useOnDeal().view.ticked} />
    </TurnCard>
  );
}
