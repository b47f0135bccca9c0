import type { PageStep } from "@/lib/features/deals/page/deal-page";

const LOOKS = {
  you: { bar: "bg-wait", disc: "bg-wait text-on-wait" },
  done: { bar: "bg-done", disc: "bg-done-wash text-done" },
  closed: { bar: "bg-edge", disc: "bg-sunk text-soft" },
  open: { bar: "bg-ink", disc: "bg-ink text-paper" },
  upcoming: { bar: "bg-line", disc: "border border-edge/60 bg-paper text-soft" },
};

/** A step's colours, in the header's bar and on its number. */
export const lookOf = ({ standing: { tone }, status }: PageStep) =>
  LOOKS[tone === "you" || tone === "done" ? tone : status === "running" ? "open" : status];
