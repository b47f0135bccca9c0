import { CircleAlert, CircleCheck, CircleX, Info, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { type Tone, WASH } from "./tone";

const ICONS: Record<Tone, LucideIcon> = { quiet: Info, wait: CircleAlert, done: CircleCheck, end: CircleX };

interface NoticeProps {
  tone?: Tone;
  icon?: LucideIcon;
  title?: ReactNode;
  role?: "status" | "alert";
  children?: ReactNode;
}

export function Notice({ tone = "quiet", icon: Icon = ICONS[tone], title, role, children }: NoticeProps) {
  return (
    <div role={role} className={`flex gap-2.5 rounded-control px-3.5 py-3 text-sm ${WASH[tone]}`}>
      <Icon className="mt-0.5 size-4 shrink-0" />
      <div className="min-w-0 flex-1 text-ink">
        {title && <p className="font-semibold">{title}</p>}
        {children}
      </div>
    </div>
  );
}
