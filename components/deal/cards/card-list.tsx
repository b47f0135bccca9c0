"use client";
import { Face } from "@/components/faces/face";
import { KINDS } from "@/components/faces/kinds";
import { counted, LocalTime, Paged, ThumbBar } from "@/components/ui";
import type { Json } from "@/lib/acts/block";
import type { CardView, StepView } from "@/lib/deals/deal-view";
import { useOnDeal } from "../deal-context";
import { GoButton } from "../go-button";
import { TurnCard } from "../turn-card";
import { AccountIfAsked } from "./act-card";
import { OtherAnswers } from "./other-answers";

const wordsIn = (value: Json): string =>
  typeof value === "object" && value !== null ? Object.values(value).map(wordsIn).join(" ") : String(value);

const textOf = ({ label, face }: CardView): string => `${label} ${wordsIn(face)}`;

function Summary({ cards }: { cards: CardView[] }) {
  const times = cards.flatMap(({ goes_at }) => goes_at ?? []).sort();
  const strangers = cards.filter(({ recipients }) => recipients.some((to) => !to.from_contact_book)).length;
  const warned = cards.filter(({ warning }) => warning).length;
  const [first, last] = [times[0], times.at(-1)];
  return (
    <div className="text-sm empty:hidden">
      {first && last && (
        <p>
          They go by themselves, from <LocalTime at={first} /> to <LocalTime at={last} />, your time. You can stop the
          rest whenever you like.
        </p>
      )}
      {strangers > 0 && <p>Not from your Contact book: {counted(strangers, "recipient")}.</p>}
      {warned > 0 && <p className="font-semibold">Look for the warning on {counted(warned, "card")} below.</p>}
    </div>
  );
}

/** A whole list, allowed with one tap or decided item by item. */
export function CardList({ step, cards }: { step: StepView; cards: CardView[] }) {
  const { allow } = useOnDeal();
  const { icon, noun, nouns } = KINDS[cards[0]?.kind ?? "work"];
  const needsAccount = cards.some((card) => card.needs_account);

  return (
    <TurnCard icon={icon} title={counted(cards.length, noun, nouns)} about={step.title}>
      <AccountIfAsked step={step} />
      <Summary cards={cards} />
      <Paged items={cards} first={10} textOf={textOf}>
        {(shown) => (
          <ul className="flex flex-col gap-3">
            {shown.map((card) => (
              <li key={card.act_id} aria-label={card.label} className="flex flex-col gap-1.5">
                {card.recipients.length === 0 && <p className="text-sm font-semibold">{card.label}</p>}
                <Face card={card} />
                <div className="flex flex-wrap items-center justify-between *:first:grow">
                  <OtherAnswers card={card} />
                  <GoButton small wide={false} variant="quiet" disabled={needsAccount} onClick={() => allow([card])}>
                    Allow
                  </GoButton>
                </div>
              </li>
            ))}
          </ul>
        )}
      </Paged>
      {!needsAccount && (
        <ThumbBar>
          <GoButton onClick={() => allow(cards)}>Allow all {cards.length.toLocaleString("en")}</GoButton>
        </ThumbBar>
      )}
    </TurnCard>
  );
}
