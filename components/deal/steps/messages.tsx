"use client";
import { Files } from "@/components/faces/files";
import { Prose, WrittenBy } from "@/components/faces/linked";
import { Disclosure, LocalTime } from "@/components/ui";
import type { PageStep } from "@/lib/features/deals/page/deal-page";
import { useOnDeal } from "../deal-context";
import { WriteBox } from "../write-box";

export function Messages({ step }: { step: PageStep }) {
  const { agent, status } = useOnDeal().view.deal;
  return (
    <>
      {step.messages.length > 0 && (
        <ol aria-label="Messages" aria-live="polite" className="flex flex-col gap-2 text-sm">
          {step.messages.map(({ id, from, text, files, at }) => (
            <li
              key={id}
              className={`rounded-2xl px-3 py-2 ${from === "person" ? "ml-6 self-end bg-sunk" : "mr-6 self-start border bg-card"}`}
            >
              <p className="text-xs text-soft">
                {from === "person" ? "You" : agent.handle} · <LocalTime at={at} />
              </p>
              <WrittenBy author={from === "person" ? { by: "you" } : { agent: agent.handle }}>
                <Prose text={text} />
              </WrittenBy>
              <Files files={files} />
            </li>
          ))}
        </ol>
      )}
      {status === "live" && (step.status !== "closed" || step.can.write_more) && (
        <Disclosure summary={<span className="text-soft">Write to {agent.handle}</span>} className="-my-2">
          <WriteBox
            label="Your message"
            button="Send message"
            path={`/steps/${step.id}/messages`}
            field="note"
            takesFiles
          />
        </Disclosure>
      )}
    </>
  );
}
