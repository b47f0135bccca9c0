import type { ReactNode } from "react";
import { type Tone, WASH } from "./tone";

export function Pill({ tone = "quiet", children }: { tone?: Tone; children: ReactNode }) {
  const colours = tone === "wait" ? "bg-wait text-on-wait" : WASH[tone];
  return (
    <span
      className={`inline-flex w-fit max-w-full shrink-0 items-center gap-1 rounded-xl px-2.5 py-1 text-xs font-semibold [&>svg]:size-3.5 [&>svg]:shrink-0 ${colours}`}
    >
      {children}
    </span>
  );
}
