"use client";
import { Fetching } from "@/components/ui";
import { useAsk } from "@/components/ui/use-live-copy";
import type { PageStep } from "@/lib/features/deals/page/deal-page";
import { PeopleForm } from "../rows/people-form";

export function AddPeople({ who, onDone }: { who: PageStep; onDone(): void }) {
  const isListed = who.answer?.keys !== null;
  useAsk(`keys ${who.id}`, {}, isListed);
  return (
    <>
      <p className="text-soft">
        Whatever is done for each person on the list is done for them too. Nothing goes to the others again.
      </p>
      {isListed ? <PeopleForm step={who} door="people" onDone={onDone} /> : <Fetching />}
    </>
  );
}
