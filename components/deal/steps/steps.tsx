"use client";
import { Check, Minus } from "lucide-react";
import { Disclosure, Section } from "@/components/ui";
import type { PageStep } from "@/lib/features/deals/page/deal-page";
import { useOnDeal } from "../deal-context";
import { InStep } from "../in-step";
import { lookOf } from "./look";
import { hasBody, StepBody } from "./step-body";

function Marker({ step }: { step: PageStep }) {
  const Icon = step.standing.tone === "done" ? Check : Minus;
  return (
    <span
      role="img"
      aria-label={`Step ${step.number}: ${step.standing.says}`}
      className={`relative mt-2 grid size-7 shrink-0 place-items-center rounded-full text-sm font-bold ${lookOf(step).disc}`}
    >
      {step.status === "closed" ? <Icon className="size-4" strokeWidth={3} /> : step.number}
    </span>
  );
}

function Heading({ step: { title, line, status } }: { step: PageStep }) {
  const isUnderWay = status === "open" || status === "running";
  return (
    <span className="flex min-h-11 flex-wrap content-center items-baseline justify-between gap-x-3 py-1.5 text-base font-normal">
      <span
        className={
          isUnderWay ? "font-semibold" : status === "upcoming" ? "text-soft" : "line-clamp-1 [[open]_&]:line-clamp-none"
        }
      >
        {title}
      </span>
      {line && <span className="text-sm text-soft">{line}</span>}
    </span>
  );
}

function Step({ step, anchored }: { step: PageStep; anchored: boolean }) {
  const isUnderWay = step.status === "open" || step.status === "running";
  const folds = !isUnderWay && hasBody(step);
  return (
    <li
      id={anchored ? `step-${step.number}` : undefined}
      className="relative flex gap-3 before:absolute before:top-5 before:-bottom-5 before:left-3.5 before:w-px before:bg-line last:before:hidden"
    >
      <Marker step={step} />
      <div className="min-w-0 flex-1">
        {folds ? (
          <Disclosure open={step.has_doubt || undefined} summary={<Heading step={step} />}>
            <StepBody step={step} />
          </Disclosure>
        ) : (
          <Heading step={step} />
        )}
        {isUnderWay && (
          <div className="flex flex-col gap-3 pb-3 empty:hidden">
            <StepBody step={step} />
          </div>
        )}
      </div>
    </li>
  );
}

/** `atTheTop` steps have their anchor up there, on the card that waits. */
export function Steps({ atTheTop }: { atTheTop: string[] }) {
  const { steps } = useOnDeal().view;
  return (
    <Section title="Steps">
      <ol aria-label="Steps" className="-mt-2">
        {steps.map((step) => (
          <InStep key={step.id} step={step}>
            <Step step={step} anchored={!atTheTop.includes(step.id)} />
          </InStep>
        ))}
      </ol>
    </Section>
  );
}
