"use client";
import { Plug } from "lucide-react";
import { AccountRow } from "./account-row";
import { ActCard } from "./cards/act-card";
import { CardList } from "./cards/card-list";
import { Review } from "./cards/review";
import { TooBig } from "./cards/too-big";
import { useOnDeal } from "./deal-context";
import { Finish } from "./ending/finish";
import { Choose } from "./slots/choose";
import { Do } from "./slots/do";
import { Give } from "./slots/give";
import { Who } from "./slots/who";
import { Whom } from "./slots/whom";
import { TurnCard } from "./turn-card";
import type { Waiting } from "./what-waits";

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
