import type { ComponentProps, ReactNode } from "react";

type ChoiceProps = Omit<ComponentProps<"input">, "type" | "className"> & {
  type: "radio" | "checkbox";
  label: ReactNode;
  hint?: ReactNode;
};

/** A radio button or a tick box whose whole tile is the target. */
export function Choice({ label, hint, ...input }: ChoiceProps) {
  return (
    <label className="flex min-h-12 min-w-0 flex-1 cursor-pointer items-start gap-3 rounded-control border bg-card px-3.5 py-3 has-checked:border-ink has-checked:ring-1 has-checked:ring-ink has-disabled:cursor-not-allowed has-disabled:bg-sunk">
      <input className="mt-0.5 size-5 shrink-0 accent-ink" {...input} />
      <span className="min-w-0">
        <span className="block font-medium">{label}</span>
        {hint && <span className="block text-sm text-soft">{hint}</span>}
      </span>
    </label>
  );
}

export function Choices({ legend, inline, children }: { legend: ReactNode; inline?: boolean; children: ReactNode }) {
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 text-sm font-semibold">{legend}</legend>
      <div className={`flex gap-2 ${inline ? "" : "flex-col"}`}>{children}</div>
    </fieldset>
  );
}
