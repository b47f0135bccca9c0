"use client";
import { ArrowDown } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";

/** The padding at a card's foot, which may be covered with no word lost. */
const SLACK_PX = 24;

/**
 * The last child of a card: its main button stays under the thumb for as long as the card is on the screen.
 * While it covers the card's end it says so, or a letter could seem to stop where the bar starts.
 */
export function ThumbBar({ children }: { children: ReactNode }) {
  const bar = useRef<HTMLDivElement>(null);
  const [covers, setCovers] = useState(false);

  useEffect(() => {
    const own = bar.current;
    const card = own?.parentElement;
    if (!own || !card) return;
    const measure = () =>
      setCovers(card.getBoundingClientRect().bottom - own.getBoundingClientRect().bottom > SLACK_PX);
    const resizes = new ResizeObserver(measure);
    resizes.observe(card);
    resizes.observe(document.body);
    addEventListener("scroll", measure, { capture: true, passive: true });
    return () => {
      resizes.disconnect();
      removeEventListener("scroll", measure, { capture: true });
    };
  }, []);

  return (
    <div
      ref={bar}
      className={`sticky bottom-(--dock) z-10 -mx-4 -mt-3 -mb-4 flex flex-col gap-1 border-t bg-card px-4 pt-2 pb-3 ${covers ? "" : "rounded-b-card border-transparent"}`}
    >
      {covers && (
        <span
          aria-hidden
          className="pointer-events-none absolute -top-4 left-1/2 flex -translate-x-1/2 items-center gap-1 rounded-full border bg-card px-2.5 py-0.5 text-xs font-semibold"
        >
          More below <ArrowDown className="size-3" />
        </span>
      )}
      {children}
    </div>
  );
}
