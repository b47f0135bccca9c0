import { WrittenBy } from "@/components/faces/linked";
import { Passage } from "@/components/faces/parts";
import { Fact, Facts, Value } from "@/components/faces/values";
import { Disclosure, keyed, LocalTime } from "@/components/ui";
import type { Json } from "@/lib/core/acts/block";
import type { CallOutput } from "@/lib/core/acts/call";
import type { ItemView } from "@/lib/features/deals/deal-view";
import type { PageStep } from "@/lib/features/deals/page/deal-page";

function Transcript({ lines, label }: { lines: CallOutput["transcript"]; label: string }) {
  return (
    <Disclosure summary="Transcript">
      <ol className="flex flex-col gap-2">
        {keyed(lines).map(([key, { who, text }]) => (
          <li
            key={key}
            className={`rounded-2xl px-3 py-2 ${who === "ai" ? "ml-6 self-end bg-sunk" : "mr-6 self-start border"}`}
          >
            <Passage label={who === "ai" ? "The AI" : label}>{text}</Passage>
          </li>
        ))}
      </ol>
    </Disclosure>
  );
}

const isRecord = (value: Json): value is Record<string, Json> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** An item's `output`. That of a call or a meeting has a known shape, and any other is shown as it came. */
export function ItemOutput({ step, item: { output, recipient } }: { step: PageStep; item: ItemView }) {
  if (output === null || (isRecord(output) && Object.keys(output).length === 0)) return null;
  if (step.act_kind !== "call" && step.act_kind !== "meeting") {
    return (
      <Disclosure summary="What came back">
        <WrittenBy author={{ by: step.kind === "do" ? "you" : "service" }}>
          <Value of={output} />
        </WrittenBy>
      </Disclosure>
    );
  }
  const { summary, start, transcript } = output as Partial<CallOutput>;
  return (
    <>
      {(summary || start) && (
        <Facts>
          {summary && <Fact label="In short">{summary}</Fact>}
          {start && (
            <Fact label="Time picked">
              <LocalTime at={start} />
            </Fact>
          )}
        </Facts>
      )}
      {transcript?.length ? <Transcript lines={transcript} label={recipient || "The other person"} /> : null}
    </>
  );
}
