"use client";
import { Undo2 } from "lucide-react";
import { AskFirst, Button, SendStatus, useSend } from "@/components/ui";
import { Sliced } from "@/components/ui/sliced";
import type { PageStep } from "@/lib/features/deals/page/deal-page";
import { useOnDeal } from "../deal-context";

const WHAT_FOLLOWS =
  "Nothing more goes to them, on this step or any other, and they are not told. You can undo it for steps that have not closed.";

const usePath = (): string => `/deals/${useOnDeal().view.deal.id}/leave-out`;

export function LeaveOut({ item, onDone }: { item: string; onDone(): void }) {
  const path = usePath();
  const tap = useSend();
  return (
    <div className="flex flex-col gap-2 border-t pt-3">
      <p className="text-sm text-soft">{WHAT_FOLLOWS}</p>
      <SendStatus of={tap} />
      <Button small variant="end" busy={tap.busy} onClick={async () => (await tap.send(path, { item })) && onDone()}>
        Leave them out
      </Button>
    </div>
  );
}

export function UndoLeaveOut({ item, name }: { item: string; name: string }) {
  const path = usePath();
  const tap = useSend();
  return (
    <>
      <Button
        small
        variant="quiet"
        className="ml-auto -mr-2"
        busy={tap.busy}
        onClick={() => tap.send(path, { item, undo: true })}
      >
        <Undo2 /> Undo leaving out<span className="sr-only"> {name}</span>
      </Button>
      <SendStatus of={tap} />
    </>
  );
}

/** Those who were picked on a `who` step. */
export function People({ answer }: { answer: NonNullable<PageStep["answer"]> }) {
  const { deal } = useOnDeal().view;
  const path = usePath();
  return (
    <Sliced of={answer.picked}>
      {(shown) => (
        <ul aria-label="People" className="divide-y rounded-control border bg-card px-3 text-sm">
          {shown.map(({ item, name, left_out }) => (
            <li key={item} className="flex min-h-11 flex-wrap items-center justify-between gap-x-3">
              <span className={`min-w-0 font-semibold ${left_out ? "text-soft line-through" : ""}`}>{name}</span>
              {deal.status === "live" &&
                (left_out ? (
                  <UndoLeaveOut item={item} name={name} />
                ) : (
                  <AskFirst
                    variant="quiet"
                    className="-mr-2"
                    title={`Leave ${name} out`}
                    says={WHAT_FOLLOWS}
                    confirm="Leave them out"
                    ends
                    path={path}
                    body={{ item }}
                  >
                    Leave out<span className="sr-only"> {name}</span>
                  </AskFirst>
                ))}
            </li>
          ))}
        </ul>
      )}
    </Sliced>
  );
}
