import type { ReactNode } from "react";
import { keyed, LocalTime, Pill } from "@/components/ui";
import type { AddresseeView, CardView } from "@/lib/features/deals/deal-view";
import { isStranger } from "@/lib/features/deals/views/is-stranger";
import { Files } from "./files";
import { GateLink } from "./linked";
import { Fact, Facts } from "./values";

export interface FaceProps {
  card: CardView;
}

/** The server checked the words against their kind's schema before it stored them. */
export const wordsOf = <Words,>(card: CardView): Words => card.face as Words;

/** What all faces are printed on: the envelope's facts above a rule, and the words below it. */
export function Paper({ card, head, children }: FaceProps & { head?: ReactNode; children: ReactNode }) {
  return (
    <div className="rounded-control border bg-paper">
      {head && (
        <div className="border-b border-dashed border-edge/50 p-3">
          <Facts>
            {head}
            {card.goes_at && (
              <Fact label="Goes">
                <LocalTime at={card.goes_at} />
              </Fact>
            )}
          </Facts>
        </div>
      )}
      <div className="flex flex-col gap-3 p-3">
        {children}
        <Files files={card.files} />
      </div>
    </div>
  );
}

export function From({ card, label = "From" }: FaceProps & { label?: string }) {
  return card.needs_account || !card.face.from ? null : <Sender of={card.face} label={label} />;
}

export function Sender({ of: { from, from_name }, label }: { of: { from: string; from_name: string }; label: string }) {
  return (
    <Fact label={label}>
      <span className="flex flex-wrap items-baseline gap-x-1.5">
        {from_name && <bdi className="font-semibold">{from_name}</bdi>} <bdi>{from}</bdi>
      </span>
    </Fact>
  );
}

function Addressee({ who, isUnknown, children }: { who: AddresseeView; isUnknown: boolean; children?: ReactNode }) {
  return (
    <span className="flex flex-wrap items-baseline gap-x-1.5 gap-y-0.5">
      {who.name && <bdi className="font-semibold">{who.name}</bdi>} <bdi>{who.address}</bdi>
      {who.is_new && <Pill>New to this deal</Pill>}
      {isUnknown && <Pill>Not from your Contact book</Pill>}
      {children}
    </span>
  );
}

export function Copies({ card }: FaceProps) {
  if (card.copies.length === 0) return null;
  return (
    <Fact label="Copy to">
      {card.copies.map((copy) => (
        <Addressee key={copy.address} who={copy} isUnknown={!copy.from_contact_book}>
          {copy.is_withheld && <Pill>No copy went</Pill>}
        </Addressee>
      ))}
    </Fact>
  );
}

export function To({ card }: FaceProps) {
  if (card.recipients.length === 0) return card.face.to ? <Fact label="To">{card.face.to}</Fact> : null;
  return (
    <Fact label="To">
      {keyed(card.recipients).map(([key, to]) => (
        <Addressee key={key} who={to} isUnknown={isStranger(to)}>
          {to.source_url && (
            <span>
              Found at <GateLink url={to.source_url} />
            </span>
          )}
        </Addressee>
      ))}
    </Fact>
  );
}

export function Passage({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div>
      <p className="eyebrow mb-1">{label}</p>
      {children}
    </div>
  );
}

export function Times({ label, times }: { label: string; times: string[] }) {
  return (
    <Passage label={label}>
      <ul className="flex flex-wrap gap-1.5">
        {keyed(times).map(([key, at]) => (
          <li key={key} className="rounded-lg border bg-card px-2.5 py-1 text-sm font-medium">
            <LocalTime at={at} show="full" />
          </li>
        ))}
      </ul>
    </Passage>
  );
}
