import { FlaskConical } from "lucide-react";
import { LocalTime } from "@/components/ui";

export function ClockBanner({ now }: { now: number }) {
  return (
    <aside aria-label="Test clock" className="flex justify-center gap-2 bg-ink px-4 py-2 text-sm text-paper">
      <FlaskConical className="mt-0.5 size-4 shrink-0" />
      <p>
        The clock is moved to <LocalTime at={now} />.
      </p>
    </aside>
  );
}
