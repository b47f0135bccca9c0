import { ChevronDown } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";

export function Disclosure({ summary, children, ...rest }: ComponentProps<"details"> & { summary: ReactNode }) {
  return (
    <details {...rest}>
      <summary className="flex min-h-11 list-none items-center justify-between gap-3 rounded-lg text-sm font-semibold [&::-webkit-details-marker]:hidden">
        <span className="min-w-0 flex-1">{summary}</span>
        <ChevronDown className="size-4 shrink-0 text-soft transition [[open]>summary>&]:rotate-180" />
      </summary>
      <div className="flex flex-col gap-3 pt-1 pb-2">{children}</div>
    </details>
  );
}
