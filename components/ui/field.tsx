import { ChevronDown, CircleAlert } from "lucide-react";
import { type ComponentProps, type ReactNode, useId } from "react";

interface Labels {
  label: ReactNode;
  hint?: ReactNode;
  error?: string | null;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
}

interface Wiring {
  id: string;
  className: string;
  "aria-describedby": string | undefined;
  "aria-invalid": true | undefined;
}

const CONTROL =
  "min-h-12 w-full min-w-0 rounded-control border border-edge bg-card px-3.5 py-2.5 text-base text-ink " +
  "-outline-offset-1 placeholder:text-soft disabled:opacity-60 aria-invalid:border-2 aria-invalid:border-ink " +
  "file:mr-3 file:rounded-lg file:bg-sunk file:px-3 file:py-1 file:font-semibold";

function Labelled({ label, hint, error, hideLabel, children }: Labels & { children(wiring: Wiring): ReactNode }) {
  const id = useId();
  const describedBy = [hint && `${id}-hint`, error && `${id}-error`].filter(Boolean).join(" ");
  return (
    <div className="flex min-w-0 flex-col gap-1.5">
      <label htmlFor={id} className={hideLabel ? "sr-only" : "text-sm font-semibold"}>
        {label}
      </label>
      {children({
        id,
        className: CONTROL,
        "aria-describedby": describedBy || undefined,
        "aria-invalid": error ? true : undefined,
      })}
      {hint && (
        <p id={`${id}-hint`} className="text-sm text-soft">
          {hint}
        </p>
      )}
      {error && (
        <p id={`${id}-error`} role="alert" className="flex gap-1.5 text-sm font-semibold">
          <CircleAlert className="mt-0.5 size-4 shrink-0" /> {error}
        </p>
      )}
    </div>
  );
}

type Props<Tag extends "input" | "textarea" | "select"> = Labels & Omit<ComponentProps<Tag>, "id" | "className">;

export function Field({ label, hint, error, hideLabel, ...input }: Props<"input">) {
  return <Labelled {...{ label, hint, error, hideLabel }}>{(wiring) => <input {...wiring} {...input} />}</Labelled>;
}

/** Grows with its text. */
export function TextArea({ label, hint, error, hideLabel, ...input }: Props<"textarea">) {
  return (
    <Labelled {...{ label, hint, error, hideLabel }}>
      {({ className, ...wiring }) => (
        <textarea
          rows={4}
          className={`${className} field-sizing-content max-h-[55dvh] min-h-24`}
          {...wiring}
          {...input}
        />
      )}
    </Labelled>
  );
}

export function Select({ label, hint, error, hideLabel, ...input }: Props<"select">) {
  return (
    <Labelled {...{ label, hint, error, hideLabel }}>
      {({ className, ...wiring }) => (
        <div className="relative">
          <select className={`${className} appearance-none pr-10`} {...wiring} {...input} />
          <ChevronDown className="pointer-events-none absolute top-4 right-3.5 size-4 text-soft" />
        </div>
      )}
    </Labelled>
  );
}
