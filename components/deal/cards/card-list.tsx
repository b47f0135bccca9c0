"use client";
import { useEffect, useState } from "react";
import { Face } from "@/components/faces/face";
import { KINDS } from "@/components/faces/kinds";
import { Button, counted, Disclosure, Fetching, Paged, Sheet, ThumbBar } from "@/components/ui";
import { Pager } from "@/components/ui/paged";
import type { CardView } from "@/lib/features/deals/deal-view";
import type { PageStep, Pile } from "@/lib/features/deals/page/deal-page";
import { besidesLetters, FIRST_LETTERS, lettersIn } from "@/lib/features/deals/page/letters";
import type { CardRef } from "@/lib/features/deals/page/roster";
import { AccountIfAsked } from "../account-row";
import { useOnDeal } from "../deal-context";
import { GoButton } from "../go-button";
import { TurnCard } from "../turn-card";
import { AnswerAll } from "./answer-all";
import { HOLDS } from "./holds";
import { OneLetter } from "./one-letter";
import { OtherAnswers } from "./other-answers";
import { SendDates } from "./send-dates";
import { useCards, useFace } from "./use-cards";

function DecideOne({ card, face }: { card: CardRef; face: CardView }) {
  const { allow } = useOnDeal();
  return (
    <>
      <OtherAnswers card={face} />
      <GoButton small variant="plain" disabled={card.needs_account} onClick={() => allow([card])}>
        Allow just this one
      </GoButton>
    </>
  );
}

function Listed({ card, onOpen }: { card: CardRef; onOpen(): void }) {
  const { view, holdOn } = useOnDeal();
  const hold = holdOn(card);
  const label = view.lines[card.hash]?.label;
  const face = view.faces[card.hash];
  const name = <span className="sr-only">: {label}</span>;
  if (hold) {
    return (
      <li className="mb-3 flex items-center justify-between gap-3 rounded-control bg-wait-wash p-3 text-sm">
        <p className="min-w-0">
          <span className="block font-semibold">{label}</span> {HOLDS[hold]}
        </p>
        <Button small aria-haspopup="dialog" onClick={onOpen}>
          Open{name}
        </Button>
      </li>
    );
  }
  if (!face) return null;
  return (
    <li className="flex flex-col gap-1.5">
      <p className="text-sm font-semibold">{label}</p>
      <Face card={face} />
      <Disclosure summary={<span className="font-normal text-soft">Decide on this one{name}</span>} className="-mt-1.5">
        <DecideOne card={card} face={face} />
      </Disclosure>
    </li>
  );
}

function Faces({ cards, first, onOpen }: { cards: CardRef[]; first: number; onOpen(card: CardRef): void }) {
  const { shown, pager } = useCards(cards, "faces", first, Math.ceil(first * 1.5));
  return (
    <Pager {...pager}>
      <ul className="flex flex-col gap-1">
        {shown.map((card) => (
          <Listed key={card.place + card.words} card={card} onOpen={() => onOpen(card)} />
        ))}
      </ul>
      {pager.isBehind && <Fetching />}
    </Pager>
  );
}

/** A whole list, allowed with one tap or decided item by item. */
export function CardList({ step, cards, pile }: { step: PageStep; cards: CardRef[]; pile: Pile }) {
  const { allow, holdOn, mark } = useOnDeal();
  const [tapped, setTapped] = useState({ hashes: new Set<string>(), isMarked: true });
  const { icon, noun, nouns } = KINDS[cards[0]?.kind ?? "work"];
  const isOneKind = cards.every(({ kind }) => kind === cards[0]?.kind);
  const allowable = cards.filter((card) => !holdOn(card));
  const { strangers, first } = pile;
  const letters = lettersIn(allowable);
  const held = cards.filter(holdOn);
  // A list that was sent back comes in card by card, and is read as a list again. A surprise is read by itself.
  const isList = held.length > 1 && held.every((card) => !card.has_warning && holdOn(card) !== "changed");
  const opened = (tapped.isMarked ? allowable : cards).filter(({ hash }) => tapped.hashes.has(hash));
  const face = useFace(opened[0]);

  const open = (...toRead: CardRef[]) =>
    setTapped({ hashes: new Set(toRead.map(({ hash }) => hash)), isMarked: false });

  // A card counts as opened only once there are words to read.
  useEffect(() => {
    if (tapped.isMarked || !face) return;
    mark(opened, "opened");
    setTapped({ ...tapped, isMarked: true });
  });

  return (
    <TurnCard
      icon={icon}
      title={isOneKind ? counted(cards.length, noun, nouns) : counted(cards.length, "message")}
      about={step.title}
    >
      <AccountIfAsked step={step} />
      <SendDates step={step} pile={pile} />
      {strangers > 0 && <p className="text-sm">Not from your Contact book: {counted(strangers, "recipient")}.</p>}
      <Paged items={letters} first={FIRST_LETTERS}>
        {(shown) => shown.map((letter) => <OneLetter key={letter.name} letter={letter} onOpen={open} />)}
      </Paged>
      <Faces cards={besidesLetters(cards, letters)} first={first} onOpen={open} />
      <Sheet
        title={opened.length === 1 && face ? face.label : counted(opened.length, "card")}
        open={opened.length > 0}
        onClose={() => open()}
      >
        {opened.length > 1 ? (
          <Faces cards={opened} first={first} onOpen={open} />
        ) : opened[0] && face ? (
          <>
            <Face card={face} />
            <DecideOne card={opened[0]} face={face} />
          </>
        ) : (
          <Fetching />
        )}
      </Sheet>
      {cards.some((card) => card.needs_account) ? (
        <AnswerAll step={step} cards={allowable} />
      ) : (
        <ThumbBar>
          {held.length > 0 ? (
            <div className="mb-1 flex items-center justify-between gap-3 text-sm">
              <p role="status">{counted(held.length, "stays", "stay")} out until opened</p>
              <Button small aria-haspopup="dialog" onClick={() => open(...(isList ? held : held.slice(0, 1)))}>
                {isList ? "Open them" : "Open the next"}
              </Button>
            </div>
          ) : (
            <AnswerAll step={step} cards={allowable} />
          )}
          {allowable.length > 0 && (
            <GoButton onClick={() => allow(allowable)}>
              Allow {held.length > 0 ? "the other" : "all"} {allowable.length.toLocaleString("en")}
            </GoButton>
          )}
        </ThumbBar>
      )}
    </TurnCard>
  );
}
