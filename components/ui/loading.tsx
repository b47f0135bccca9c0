"use client";
import { useLinkStatus } from "next/link";
import { createPortal } from "react-dom";

/**
 * Inside a link: a bar across the top while its page loads. A `loading.tsx` would start every reply as a 200,
 * also for a page that turns out not to be theirs.
 */
export function Loading() {
  if (!useLinkStatus().pending) return null;
  return createPortal(
    <div role="progressbar" aria-label="Loading" className="fixed top-0 left-0 z-30 h-1 w-11/12 animate-load bg-ink" />,
    document.body,
  );
}
