"use client";
import { Face } from "@/components/faces/face";
import { KINDS } from "@/components/faces/kinds";
import { Button, Fetching, inWords, Notice, ThumbBar } from "@/components/ui";
import type { CardView } from "@/lib/features/deals/deal-view";
import type { PageStep } from "@/lib/features/deals/page/deal-page";
import type { CardRef } from "@/lib/features/deals/page/roster";
import { AccountIfAsked } from "../account-row";
import { useOnDeal } from "../deal-context";
import { GoButton } from "../go-button";
import { TurnCard } from "../turn-card";
import { HOLDS } from "./holds";
import { OtherAnswers } from "./other-answers";
import { useFace } from "./use-cards";

function titleOf({ answers, standing, kind, recipients, label }: CardView, step: PageStep): string {
  const noun = inWords(KINDS[kind].noun);
  if (answers) return `Answer to ${answers.label}`;
  if (standing) return `${noun}, each time`;
  if (kind === "work") return `To review: ${label}`;
  if (recipients.length > 0) return `${noun} to ${recipients.map(({ name, address }) => name || address).join(", ")}`;
  return step.repeats && label ? `${noun}: ${label}` : noun;
}

export function ActCard({ step, card: listed, behind }: { step: PageStep; card: CardRef; behind: number }) {
  const { allow, holdOn, mark } = useOnDeal();
  const card = useFace(listed);
  if (!card) {
    return (
      <TurnCard icon={KINDS[listed.kind].icon} title={inWords(KINDS[listed.kind].noun)} about={step.title}>
        <Fetching />
      </TurnCard>
    );
  }
  const hold = holdOn(listed);
  // The face has every name in full, so the heading must not push it off the screen.
  const title = <span className="line-clamp-2">{titleOf(card, step)}</span>;
  const about = (
    <span className="line-clamp-1">
      {behind > 0 ? `${behind.toLocaleString("en")} more after this` : !card.answers && step.title}
    </span>
  );
  if (hold) {
    return (
      <TurnCard icon={KINDS[card.kind].icon} title={title} about={about}>
        <Notice role="status" title={HOLDS[hold]}>
          Read it before you decide.
        </Notice>
        <Button variant="primary" wide onClick={() => mark([listed], "opened")}>
          Open it
        </Button>
      </TurnCard>
    );
  }
  return (
    <TurnCard icon={KINDS[card.kind].icon} title={title} about={about}>
      <AccountIfAsked step={step} />
      <Face card={card} />
      {card.needs_account ? (
        <OtherAnswers card={card} />
      ) : (
        <ThumbBar>
          <OtherAnswers card={card} />
          <GoButton onClick={() => allow([listed])}>{card.kind === "work" ? "Approve" : "Allow"}</GoButton>
        </ThumbBar>
      )}
    </TurnCard>
  );
}
