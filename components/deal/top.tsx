"use client";
import { CirclePause } from "lucide-react";
import { useEffect, useRef } from "react";
import { Notice } from "@/components/ui";
import { onDemand } from "@/components/ui/on-demand";
import { CarryOn } from "./carry-on";
import { useOnDeal } from "./deal-context";
import { DealStanding } from "./deal-standing";
import { Ending } from "./ending/ending";
import { InStep } from "./in-step";
import { WaitingCard } from "./waiting-card";
import type { Waiting } from "./what-waits";

const NewPlan = onDemand(async () => (await import("./revision/new-plan")).NewPlan);

/** When the button that was tapped goes away with its card, the eye and the keyboard go to what took its place. */
function useFollow(shown: string) {
  const top = useRef<HTMLDivElement>(null);
  const wasUsed = useRef(false);

  useEffect(() => {
    const note = ({ target }: Event) => {
      wasUsed.current = target instanceof Node && top.current?.contains(target) === true;
    };
    addEventListener("click", note, { capture: true });
    return () => removeEventListener("click", note, { capture: true });
  }, []);

  useEffect(() => {
    const lostFocus = document.activeElement === document.body || document.activeElement?.tagName === "MAIN";
    if (!shown || !wasUsed.current || !lostFocus || !top.current) return;
    top.current.querySelector("h2")?.focus({ preventScroll: true });
    scrollTo({ top: 0 });
  }, [shown]);

  return top;
}

/** What waits on the person or, with nothing, how the deal stands. */
export function Top({ waiting, isSending }: { waiting: Waiting[]; isSending: boolean }) {
  const { deal, standing, revision } = useOnDeal().view;
  const showsStanding =
    waiting.length === 0 && !deal.can_carry_on && !revision && (deal.status === "live" || standing.tone === "you");
  const shown = waiting.map((each) =>
    each.type === "card" ? each.card.words : each.key + each.type + each.step.to_do?.item,
  );
  const top = useFollow(`${deal.status} ${revision?.hash} ${shown.join()}`);
  return (
    <div ref={top} className="flex flex-col gap-4">
      {deal.label && !(showsStanding && deal.label === standing.says) && (
        <Notice icon={CirclePause} title={deal.label} />
      )}
      {deal.can_carry_on && <CarryOn />}
      {revision && <NewPlan key={revision.hash} revision={revision} />}
      {showsStanding && <DealStanding isSending={isSending} />}
      <Ending />
      {waiting.map((each, place) => (
        // Only the first card's button sticks: a later one's would come into view before its words.
        <div
          key={each.key}
          id={waiting.find(({ step }) => step === each.step) === each ? `step-${each.step.number}` : undefined}
          className={place > 0 || revision ? "[&_.sticky]:static" : undefined}
        >
          <InStep step={each.step}>
            <WaitingCard waiting={each} />
          </InStep>
        </div>
      ))}
    </div>
  );
}
