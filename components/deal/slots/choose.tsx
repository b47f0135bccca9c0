"use client";
import { ListChecks } from "lucide-react";
import { CardDetails } from "@/components/faces/card-fields";
import { Prose } from "@/components/faces/linked";
import { AskFirst, Choice, Choices, Paged, SendStatus, ThumbBar, useSend } from "@/components/ui";
import type { PageStep } from "@/lib/features/deals/page/deal-page";
import { useOnDeal } from "../deal-context";
import { GoButton } from "../go-button";
import { TurnCard } from "../turn-card";
import { usePicks } from "./use-picks";

export function Choose({ step }: { step: PageStep }) {
  const [chosen, toggle] = usePicks(
    step.id,
    step.options.map(({ id }) => id),
    step.choose_many,
  );
  const { handle } = useOnDeal().view.deal.agent;
  const tap = useSend();

  return (
    <TurnCard icon={ListChecks} title={step.title}>
      {step.outcome && <Prose text={step.outcome.note} />}
      <Paged
        items={step.options}
        first={20}
        textOf={({ label, card }) => [label, ...Object.values(card ?? {})].join(" ")}
      >
        {(shown) => (
          <Choices legend={step.choose_many ? "Choose one or more" : "Choose one"}>
            {shown.map(({ id, label, card }) => (
              <Choice
                key={id}
                type={step.choose_many ? "checkbox" : "radio"}
                name={step.id}
                label={label}
                hint={card && <CardDetails card={card} />}
                checked={chosen.includes(id)}
                onChange={() => toggle(id)}
              />
            ))}
          </Choices>
        )}
      </Paged>
      <ThumbBar>
        <SendStatus of={tap} />
        {step.can.request_changes && (
          <AskFirst
            variant="quiet"
            title="None of these"
            says={`${handle} gets your note, and offers you others.`}
            note="What would suit you better?"
            confirm="Ask for others"
            path={`/steps/${step.id}/request-changes`}
          >
            None of these
          </AskFirst>
        )}
        <GoButton
          busy={tap.busy}
          disabled={chosen.length === 0}
          onClick={() => tap.send(`/steps/${step.id}/answer`, { chosen })}
        >
          {chosen.length > 1 ? `Choose these ${chosen.length}` : "Choose"}
        </GoButton>
      </ThumbBar>
    </TurnCard>
  );
}
