"use client";
import { X } from "lucide-react";
import { type ReactNode, useEffect, useId, useRef } from "react";

interface SheetProps {
  title: string;
  open: boolean;
  onClose(): void;
  children: ReactNode;
}

/** Rises from the bottom of a phone. The browser's own modal dialog holds the focus and gives it back. */
export function Sheet({ title, open, onClose, children }: SheetProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useEffect(() => {
    if (open) dialog.current?.showModal();
    else dialog.current?.close();
  }, [open]);

  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      closedby="any"
      onClose={(event) => event.target === dialog.current && onClose()}
      className="mx-auto mt-auto max-h-[92dvh] w-full max-w-xl overscroll-contain rounded-t-card border bg-card text-left text-base font-normal text-ink backdrop:bg-[#161512]/60 md:my-auto md:rounded-card"
    >
      {open && (
        <div className="flex flex-col gap-4 p-4 pb-[calc(1rem+env(safe-area-inset-bottom))] [--dock:0rem]">
          <div className="flex items-center justify-between gap-3">
            <h2 id={titleId} className="font-display text-xl font-semibold">
              {title}
            </h2>
            <button
              type="button"
              aria-label="Close"
              onClick={onClose}
              className="grid size-11 shrink-0 place-items-center rounded-full bg-sunk text-soft hover:text-ink"
            >
              <X className="size-5" />
            </button>
          </div>
          {children}
        </div>
      )}
    </dialog>
  );
}
