"use client";
import { useEffect, useState } from "react";

/** Longer than a double tap, and shorter than reading anything. */
const STEADY_MS = 600;

/** False for a moment after what is `shown` changes: a tap that lands then was meant for what was there before. */
export function useSteady(shown: string): boolean {
  const [seen, setSeen] = useState<string | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setSeen(shown), STEADY_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  return seen === shown;
}
