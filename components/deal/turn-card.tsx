import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Card } from "@/components/ui";

interface TurnCardProps {
  icon: LucideIcon;
  title: ReactNode;
  /** Under the title: the step that it belongs to, and how far that is. */
  about?: ReactNode;
  children: ReactNode;
}

export function TurnCard({ icon: Icon, title, about, children }: TurnCardProps) {
  return (
    <Card tone="wait" className="animate-arrive">
      <div className="flex items-start gap-3 -mb-1">
        <span className="disc bg-wait text-on-wait">
          <Icon className="size-5" />
        </span>
        <div className="min-w-0 self-center">
          <h2 tabIndex={-1} className="card-title">
            <span className="sr-only">Waits on you: </span>
            {title}
          </h2>
          {about && <p className="text-sm text-soft">{about}</p>}
        </div>
      </div>
      {children}
    </Card>
  );
}
