"use client";
import { ExternalLink, Hand } from "lucide-react";
import { type FormEvent, useId } from "react";
import { CardDetails } from "@/components/faces/card-fields";
import { useGate } from "@/components/faces/linked";
import {
  AskFirst,
  ButtonAnchor,
  dollars,
  inWords,
  SendStatus,
  TextArea,
  ThumbBar,
  useDraft,
  useSend,
} from "@/components/ui";
import type { PageStep } from "@/lib/features/deals/page/deal-page";
import { GoButton } from "../go-button";
import { TurnCard } from "../turn-card";

export function Do({ step }: { step: PageStep }) {
  const { link = "", cost_cents, cost_note, paste } = step.terms.do_ask ?? {};
  const item = step.repeats ? step.to_do : undefined;
  const cost = [cost_cents ? `About ${dollars(cost_cents)}, paid there` : null, cost_note].filter(Boolean).join(" · ");
  const [pasted, setPasted, dropPasted] = useDraft(`${step.id} ${item?.item} pasted`, "");
  const path = `values.${paste}`;
  const gate = useGate(link);
  const formId = useId();
  const tap = useSend();

  async function submit(event: FormEvent) {
    event.preventDefault();
    const values = paste ? { [paste]: pasted } : {};
    if (await tap.send(`/steps/${step.id}/answer`, { values, item: item?.item })) dropPasted();
  }

  return (
    <TurnCard icon={Hand} title={step.title} about={item ? step.line : "This one is yours to do"}>
      {item && (
        <div className="flex flex-col gap-1.5 rounded-control border bg-paper p-3">
          <p className="font-semibold">{item.label}</p>
          {item.data && <CardDetails card={item.data} />}
        </div>
      )}
      {cost && <p>{cost}</p>}
      {link && (
        <ButtonAnchor href={gate} target="_blank" rel="noreferrer" variant="primary" wide>
          Open <ExternalLink />
        </ButtonAnchor>
      )}
      <form id={formId} onSubmit={submit} className="empty:hidden">
        {paste && (
          <TextArea
            label={inWords(paste)}
            hint="Paste it here when you come back."
            name={path}
            error={tap.faultAt(path)}
            required
            value={pasted}
            onChange={(event) => setPasted(event.target.value)}
          />
        )}
      </form>
      <ThumbBar>
        <SendStatus of={tap} fields={[path]} />
        <AskFirst
          variant="quiet"
          title="I couldn’t"
          says="This is marked as not done, and the deal goes on without it."
          note="What got in the way?"
          optional
          confirm="Mark it not done"
          path={`/steps/${step.id}/answer`}
          body={{ not_done: true, item: item?.item }}
          draft={`${step.id} ${item?.item}`}
        >
          I couldn’t
        </AskFirst>
        <GoButton type="submit" form={formId} busy={tap.busy}>
          Done
        </GoButton>
      </ThumbBar>
    </TurnCard>
  );
}
