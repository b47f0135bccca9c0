"use client";
import { useState } from "react";

/** What is ticked in a list, in the order of ticking. With `many` off, a tick replaces the last. */
export function usePicks(many: boolean, first: string[] = []): [string[], (id: string) => void] {
  const [picks, setPicks] = useState(first);
  function toggle(id: string) {
    if (!many) setPicks([id]);
    else setPicks(picks.includes(id) ? picks.filter((pick) => pick !== id) : [...picks, id]);
  }
  return [picks, toggle];
}
