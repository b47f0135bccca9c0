"use client";
import { useEffect, useState } from "react";
import { Face } from "@/components/faces/face";
import { CallOff } from "@/components/meet/call-off";
import { AskFirst, Fetching, SendStatus, send } from "@/components/ui";
import type { Sent } from "@/components/ui/send";
import type { CardView, ItemView } from "@/lib/features/deals/deal-view";
import type { PageStep } from "@/lib/features/deals/page/deal-page";
import { EditButton } from "../cards/other-answers";

interface ItemActProps {
  step: PageStep;
  item: ItemView;
  onDone(): void;
}

/** The words of an item's act. They are fetched when asked for, as the deal holds only the cards that wait. */
export function ItemAct({ step, item, onDone }: ItemActProps) {
  const [read, setRead] = useState<Sent<{ card: CardView }> | null>(null);

  useEffect(() => {
    send<{ card: CardView }>(`/acts/${item.act_ref}`, undefined, { method: "GET" }).then(setRead);
  }, [item.act_ref]);

  if (!read) return <Fetching />;
  if (!read.ok) return <SendStatus of={{ retrying: false, refusal: read }} />;
  return (
    <>
      <CallOff item={item} onDone={onDone} />
      <Face card={read.card} />
      {item.unsent && (
        <div className="flex justify-around">
          <EditButton card={read.card} onDone={onDone} />
          <AskFirst
            variant="quiet"
            title="Stop this one"
            says="It will never go. The rest carry on."
            confirm="Stop it"
            ends
            path={`/steps/${step.id}/stop`}
            body={{ item: item.item }}
            onDone={onDone}
          >
            Stop this one
          </AskFirst>
        </div>
      )}
    </>
  );
}
