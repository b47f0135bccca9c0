"use client";
import type { ReactNode } from "react";
import { FieldOrder } from "@/components/faces/card-fields";
import type { PageStep } from "@/lib/features/deals/page/deal-page";
import { useOnDeal } from "./deal-context";

/** A step's own `fields`, or those of the step whose cards it chooses among or repeats over. */
function fieldsOf(steps: PageStep[], { terms, repeats }: PageStep): string[] {
  const source = steps.find(({ number }) => number === (terms.of_step ?? repeats?.of_step));
  return terms.fields ?? (source ? fieldsOf(steps, source) : []);
}

export function InStep({ step, children }: { step: PageStep; children: ReactNode }) {
  return <FieldOrder value={fieldsOf(useOnDeal().view.steps, step)}>{children}</FieldOrder>;
}
