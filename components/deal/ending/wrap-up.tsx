import { Check } from "lucide-react";
import { keyed } from "@/components/ui";
import type { DealView } from "@/lib/deals/deal-view";

export function WrapUp({ bullets }: { bullets: DealView["wrap_up"] }) {
  return (
    <ul aria-label="What was done" className="flex flex-col gap-2">
      {keyed(bullets).map(([key, { title, line }]) => (
        <li key={key} className="flex gap-2.5">
          <Check className="mt-1 size-4 shrink-0 text-done" />
          <p>
            {title} <span className="block text-sm text-soft">{line}</span>
          </p>
        </li>
      ))}
    </ul>
  );
}
