"use client";
import { Prose } from "@/components/faces/linked";
import { keyed } from "@/components/ui";
import { useOnDeal } from "../deal-context";

export function WrapUp() {
  const { wrap_up, steps, deal } = useOnDeal().view;
  return (
    <>
      <ul aria-label="What was done" className="flex list-disc flex-col gap-2 pl-5 marker:text-edge">
        {keyed(wrap_up).map(([key, { title, line }]) => (
          <li key={key}>
            {title} <span className="block text-sm text-soft">{line}</span>
          </li>
        ))}
      </ul>
      {/* A step that was sent back, and closed again on a note alone, has the same line as before. */}
      {steps.map(
        ({ id, line, change_request, outcome }) =>
          line &&
          change_request &&
          outcome && (
            <div key={id} className="flex flex-col gap-1 rounded-control bg-sunk p-3 text-sm">
              <p className="text-soft">You asked: {change_request}</p>
              <Prose text={`${deal.agent.handle}: ${outcome.note}`} />
            </div>
          ),
      )}
    </>
  );
}
