"use client";
import { Plug } from "lucide-react";
import { onDemand } from "@/components/ui/on-demand";
import { AccountRow } from "./account-row";
import { ActCard } from "./cards/act-card";
import { CardList } from "./cards/card-list";
import { Review } from "./cards/review";
import { useOnDeal } from "./deal-context";
import { Finish } from "./ending/finish";
import { TurnCard } from "./turn-card";
import type { Waiting } from "./what-waits";

const Choose = onDemand(async () => (await import("./slots/choose")).Choose);
const Do = onDemand(async () => (await import("./slots/do")).Do);
const Give = onDemand(async () => (await import("./slots/give")).Give);
const TooBig = onDemand(async () => (await import("./cards/too-big")).TooBig);
const Who = onDemand(async () => (await import("./slots/who")).Who);
const Whom = onDemand(async () => (await import("./slots/whom")).Whom);

export function WaitingCard({ waiting }: { waiting: Waiting }) {
  const { step } = waiting;
  const pile = useOnDeal().view.piles[waiting.key];
  switch (waiting.type) {
    case "card":
      return (
        <ActCard
          key={waiting.card.place + waiting.card.words}
          step={step}
          card={waiting.card}
          behind={waiting.behind}
        />
      );
    case "list":
      return pile && <CardList step={step} cards={waiting.cards} pile={pile} />;
    case "account":
      return (
        <TurnCard icon={Plug} title={step.title} about="The agent never sees your keys">
          <AccountRow step={step} />
        </TurnCard>
      );
    case "too_big":
      return step.too_big && <TooBig step={step} sizes={step.too_big} />;
    case "review":
      return <Review step={step} />;
    case "who":
      return <Who step={step} />;
    case "whom":
      return <Whom key={step.to_name?.item} step={step} />;
    case "give":
      return <Give step={step} />;
    case "choose":
      return <Choose step={step} />;
    case "do":
      return <Do key={step.to_do?.item} step={step} />;
    case "finish":
      return <Finish />;
  }
}
