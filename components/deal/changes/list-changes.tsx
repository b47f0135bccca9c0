"use client";
import { PenLine, UserPlus } from "lucide-react";
import { useState } from "react";
import { Button, Sheet } from "@/components/ui";
import { onDemand } from "@/components/ui/on-demand";
import type { PageStep } from "@/lib/features/deals/page/deal-page";
import { useOnDeal } from "../deal-context";

const AddPeople = onDemand(async () => (await import("./add-people")).AddPeople);
export const WriteToThem = onDemand(async () => (await import("./write-to-them")).WriteToThem);

/** Until a first message is allowed, the way to say something is to edit it. */
export const takesOwnWords = ({ can, counts }: PageStep): boolean =>
  can.write_more !== null && counts !== null && counts.done + counts.running > 0;

export const toWrite = ({ can }: PageStep): string => (can.write_more === "call" ? "Call them again" : "Write to them");

/** What the person can do with a step's whole list. */
export function ListChanges({ step }: { step: PageStep }) {
  const who = useOnDeal().view.steps.find(({ id, can }) => can.add_people && id === (step.people_from ?? step.id));
  const [open, setOpen] = useState<"add" | "write" | null>(null);
  const close = () => setOpen(null);
  return (
    <>
      {who && (
        <>
          <Button small aria-haspopup="dialog" onClick={() => setOpen("add")}>
            <UserPlus /> Add people
          </Button>
          <Sheet title="Add people" open={open === "add"} onClose={close}>
            <AddPeople who={who} onDone={close} />
          </Sheet>
        </>
      )}
      {takesOwnWords(step) && (
        <>
          <Button small aria-haspopup="dialog" onClick={() => setOpen("write")}>
            <PenLine /> {toWrite(step)}
          </Button>
          <Sheet title={toWrite(step)} open={open === "write"} onClose={close}>
            <WriteToThem step={step} onDone={close} />
          </Sheet>
        </>
      )}
    </>
  );
}
