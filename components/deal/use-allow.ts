"use client";
import { useEffect, useRef, useState } from "react";
import { send } from "@/components/ui";
import type { Refused } from "@/components/ui/send";
import type { CardRef } from "@/lib/features/deals/page/roster";

export interface Allowing {
  /** The hashes of the cards that were tapped, and that the page's copy of the deal may still hold. */
  decided: ReadonlySet<string>;
  allow(cards: CardRef[]): void;
  retrying: boolean;
  refusal: Refused | null;
}

const STALE = "That changed just before your tap, so nothing was allowed. Read it again.";

/** Allow answers at once. The taps follow in order, and a card comes back if its tap is refused or never arrives. */
export function useAllow(dealId: string, reread: () => Promise<void>): Allowing {
  const [decided, setDecided] = useState<ReadonlySet<string>>(new Set());
  const [retrying, setRetrying] = useState(false);
  const [refusal, setRefusal] = useState<Refused | null>(null);
  const line = useRef<Promise<void>>(Promise.resolve());
  const unheard = useRef(0);

  useEffect(() => {
    const warn = (event: Event) => unheard.current > 0 && event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, []);

  function allow(cards: CardRef[]) {
    const short_hashes = cards.map(({ hash }) => hash);
    const keys = new Set(short_hashes);
    const forget = () => setDecided((all) => new Set([...all].filter((key) => !keys.has(key))));
    setDecided((all) => new Set([...all, ...keys]));
    setRefusal(null);
    unheard.current++;

    line.current = line.current.then(async () => {
      const answer = await send(`/deals/${dealId}/allow`, { short_hashes }, { onRetry: () => setRetrying(true) });
      unheard.current--;
      setRetrying(false);
      if (!answer.ok) setRefusal(answer.code === "stale_approval" ? { ...answer, message: STALE } : answer);
      const fresh = reread();
      if (!answer.ok && answer.code === "no_answer") forget();
      else fresh.then(forget);
    });
  }

  return { decided, allow, retrying, refusal };
}
