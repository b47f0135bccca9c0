"use client";
import { Hourglass } from "lucide-react";
import { Button, Choice, Choices, counted, Disclosure, Paged, SendStatus, useSend } from "@/components/ui";
import type { TooBig as Sizes } from "@/lib/core/walk/deal";
import type { PageStep } from "@/lib/features/deals/page/deal-page";
import { GoButton } from "../go-button";
import { usePicks } from "../slots/use-picks";
import { TurnCard } from "../turn-card";

export function TooBig({ step, sizes: { items, fits, days_needed, days_left } }: { step: PageStep; sizes: Sizes }) {
  const left = step.to_cut;
  const keys = left.map(({ item }) => item);
  const [keep, toggle] = usePicks(step.id, keys, true, keys.slice(0, fits));
  const tap = useSend();
  const answer = (body: object) => tap.send(`/steps/${step.id}/answer`, body);

  return (
    <TurnCard icon={Hourglass} title="This list is too big for the time" about={step.title}>
      <p>
        One after another, {counted(items, "item")} would take {counted(days_needed, "day")} at your daily limit, and
        the deal has {counted(days_left, "day")} left. Have them all written now and allow them together, and they go
        out over the days. Or keep up to {fits}.
      </p>

      <SendStatus of={tap} />
      <GoButton busy={tap.busy} onClick={() => answer({ pace: "all_at_once" })}>
        Do them all at once
      </GoButton>
      <Disclosure summary="Pick fewer">
        <Paged items={left} first={20} textOf={({ label }) => label}>
          {(shown) => (
            <Choices legend={`Keep up to ${fits}. The rest are stopped.`}>
              {shown.map(({ item, label }) => (
                <Choice
                  key={item}
                  type="checkbox"
                  label={label}
                  checked={keep.includes(item)}
                  onChange={() => toggle(item)}
                />
              ))}
            </Choices>
          )}
        </Paged>
        <Button
          wide
          busy={tap.busy}
          disabled={keep.length === 0 || keep.length > fits}
          onClick={() => answer({ keep })}
        >
          Keep {keep.length} and stop the rest
        </Button>
      </Disclosure>
    </TurnCard>
  );
}
