"use client";
import { Check, PenLine } from "lucide-react";
import { useState } from "react";
import { WrittenBy } from "@/components/faces/linked";
import { Button, keyed, LocalTime, Pill, Sheet } from "@/components/ui";
import { Sliced } from "@/components/ui/sliced";
import type { ItemView } from "@/lib/features/deals/deal-view";
import type { PageStep } from "@/lib/features/deals/page/deal-page";
import { LeaveOut, UndoLeaveOut } from "../changes/leave-out";
import { takesOwnWords, toWrite, WriteToThem } from "../changes/list-changes";
import { useOnDeal } from "../deal-context";
import { SettleDoubt } from "../settle-doubt";
import { TONES, WhyAndNext } from "../standing";
import { ItemAct } from "./item-act";
import { ItemOutput } from "./item-output";

const hasAct = (step: PageStep, { act_ref }: ItemView): boolean => act_ref !== null && step.kind !== "do";
const canLeaveOut = ({ can_leave_out, left_out }: ItemView): boolean => can_leave_out && !left_out;

/** What a row opens: its words, and what can be done about whom it is for. */
function Opened({ step, item, onDone }: { step: PageStep; item: ItemView; onDone(): void }) {
  const [isWriting, setWriting] = useState(false);
  if (isWriting) return <WriteToThem step={step} item={item.item} onDone={onDone} />;
  return (
    <>
      {hasAct(step, item) && <ItemAct step={step} item={item} onDone={onDone} />}
      {item.can_write && takesOwnWords(step) && (
        <Button small wide onClick={() => setWriting(true)}>
          <PenLine /> {toWrite(step)}
        </Button>
      )}
      {canLeaveOut(item) && <LeaveOut item={item.item} onDone={onDone} />}
    </>
  );
}

function Item({ step, item, onOpen }: { step: PageStep; item: ItemView; onOpen(): void }) {
  const { now, deal } = useOnDeal().view;
  const { standing, at, unsent, skipped_by } = item;
  const label = item.label || step.title;
  const opens = hasAct(step, item) || canLeaveOut(item);
  const head = (
    <>
      <span className="min-w-0">
        <span className={`font-semibold ${opens ? "link" : ""}`}>{label}</span>
        {at && at <= now && !unsent && (
          <span className="block text-soft">
            <LocalTime at={at} />
          </span>
        )}
      </span>
      <Pill tone={TONES[standing.tone]}>
        {standing.tone === "done" && <Check />}
        {standing.says}
      </Pill>
    </>
  );
  const row = "flex min-h-11 flex-wrap items-center justify-between gap-x-3 gap-y-1 text-left";
  return (
    <li className="flex flex-col gap-1 py-1.5 text-sm [&>:nth-child(2)]:-mt-1">
      {opens ? (
        <button type="button" aria-haspopup="dialog" onClick={onOpen} className={row}>
          {head}
          <span className="sr-only">
            {unsent ? ": read, edit or stop" : hasAct(step, item) ? ": read" : ": leave out"}
          </span>
        </button>
      ) : (
        <div className={row}>{head}</div>
      )}
      <WrittenBy author={skipped_by === "agent" ? { agent: deal.agent.handle } : { by: "service" }}>
        <WhyAndNext of={standing} />
      </WrittenBy>
      {item.left_out && item.can_leave_out && <UndoLeaveOut item={item.item} name={label} />}
      {item.can_settle && <SettleDoubt stepId={step.id} item={item.item} label={label} />}
      {keyed(item.remarks).map(([key, remark]) => (
        <p key={key} className="text-soft">
          {remark}
        </p>
      ))}
      <ItemOutput step={step} item={item} />
    </li>
  );
}

/** Every item of a step: on a closed one, this is the closing card. */
export function Items({ step }: { step: PageStep }) {
  const [opened, setOpened] = useState<ItemView | null>(null);
  // Its sheet stays open when a search no longer finds it.
  const open = step.items.rows.find(({ item }) => item === opened?.item) ?? opened;
  const close = () => setOpened(null);

  return (
    <>
      <Sliced of={step.items}>
        {(shown) => (
          <ul className="divide-y rounded-control border bg-card px-3">
            {shown.map((item) => (
              <Item key={item.item} step={step} item={item} onOpen={() => setOpened(item)} />
            ))}
          </ul>
        )}
      </Sliced>
      <Sheet title={open?.label || step.title} open={open !== null} onClose={close}>
        {open && <Opened step={step} item={open} onDone={close} />}
      </Sheet>
    </>
  );
}
