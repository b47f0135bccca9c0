import { Notice } from "@/components/ui";
import { KINDS } from "./kinds";
import { Prose, WrittenBy } from "./linked";
import type { FaceProps } from "./parts";

/** Exactly what will go, and to whom. */
export function Face({ card }: FaceProps) {
  const { Face: OfItsKind } = KINDS[card.kind];
  return (
    <div className="flex min-w-0 flex-col gap-3">
      {card.warning && <Notice tone="wait" title={card.warning} />}
      {card.answers && (
        <blockquote className="border-l-2 border-edge pl-3 text-sm">
          <p className="font-semibold">{card.answers.label} wrote</p>
          <WrittenBy author={{ from: card.answers.label }}>
            <Prose text={card.answers.text} className="text-soft" />
          </WrittenBy>
        </blockquote>
      )}
      {card.standing && (
        <Notice title="You approve this once, before its recipient is known">
          It is then done each time, until you stop it.
        </Notice>
      )}
      <OfItsKind card={card} />
    </div>
  );
}
