"use client";
import { createContext, useContext } from "react";
import type { CardView } from "@/lib/features/deals/deal-view";
import type { CardRef } from "@/lib/features/deals/page/roster";
import type { Showing } from "./use-shown";
import type { PageView } from "./what-waits";

interface OnDeal extends Pick<Showing, "holdOn" | "mark"> {
  view: PageView;
  allow(cards: CardRef[]): void;
  /** The person answered the card that has this face, otherwise than with Allow. */
  answered(face: CardView): void;
  /** False for a moment after what waits has changed. */
  steady: boolean;
  /** Its want has gone on to a later round. */
  isReposted: boolean;
  /** Why no tip can be given, or null when one can. */
  whyNoTip: string | null;
}

export const DealContext = createContext<OnDeal | null>(null);

export function useOnDeal(): OnDeal {
  const deal = useContext(DealContext);
  if (!deal) throw new Error("This belongs inside a DealScreen.");
  return deal;
}
