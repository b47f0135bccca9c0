"use client";
import { createContext, type ReactNode, useContext, useSyncExternalStore } from "react";

const Zone = createContext<string | null>(null);

export function TimeZone({ zone, children }: { zone: string | null; children: ReactNode }) {
  return <Zone value={zone}>{children}</Zone>;
}

const browserZone = (): string => Intl.DateTimeFormat().resolvedOptions().timeZone;

const neverChanges = () => () => {};

/** The person's own zone or, for a visitor, the browser's. */
function useZone(): string {
  const visitors = useSyncExternalStore(neverChanges, browserZone, () => "UTC");
  return useContext(Zone) ?? visitors;
}

const DAY = { weekday: "short", day: "numeric", month: "short" } as const;
const TIME = { hour: "2-digit", minute: "2-digit" } as const;
const STYLES = {
  day: DAY,
  time: TIME,
  both: { ...DAY, ...TIME },
  full: { ...DAY, year: "numeric", ...TIME, timeZoneName: "short" },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

/** Making a format is slow, and a schedule shows hundreds of times. */
const formats = new Map<string, Intl.DateTimeFormat>();

function formatFor(show: keyof typeof STYLES, timeZone: string): Intl.DateTimeFormat {
  const key = `${show} ${timeZone}`;
  const format = formats.get(key) ?? new Intl.DateTimeFormat("en-GB", { ...STYLES[show], timeZone });
  formats.set(key, format);
  return format;
}

export function LocalTime({ at, show = "both" }: { at: string | number | Date; show?: keyof typeof STYLES }) {
  const instant = new Date(at);
  const format = formatFor(show, useZone());
  // The server's and the browser's date libraries can differ by a comma.
  return (
    <time dateTime={instant.toISOString()} suppressHydrationWarning>
      {format.format(instant)}
    </time>
  );
}
