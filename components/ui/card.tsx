import type { ComponentProps } from "react";
import type { Tone } from "./tone";

const TONES: Record<Tone, string> = {
  quiet: "border-line bg-card",
  wait: "border-wait bg-card ring-2 ring-wait",
  done: "border-done/30 bg-done-wash",
  end: "border-end-ink/30 bg-end-wash",
};

export function Card({ tone = "quiet", className = "", ...rest }: ComponentProps<"div"> & { tone?: Tone }) {
  return (
    <div
      className={`flex min-w-0 flex-col gap-4 rounded-card border p-4 shadow-card ${TONES[tone]} ${className}`}
      {...rest}
    />
  );
}

/** A card of `<li>` rows with a rule between them. */
export function Rows({ className = "", ...rest }: ComponentProps<"ul">) {
  return <ul className={`divide-y rounded-card border bg-card shadow-card *:px-4 *:py-3 ${className}`} {...rest} />;
}
