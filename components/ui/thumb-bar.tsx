import type { ReactNode } from "react";

/** The last child of a card: its main button stays under the thumb for as long as the card is on the screen. */
export function ThumbBar({ children }: { children: ReactNode }) {
  return (
    <div className="sticky bottom-(--dock) z-10 -mx-4 -mt-2 -mb-4 flex flex-col gap-2 rounded-b-card bg-card px-4 pt-2 pb-3 shadow-[0_-14px_8px_-8px_var(--color-card)]">
      {children}
    </div>
  );
}
