"use client";
import { WrittenBy } from "@/components/faces/linked";
import { Fact, Facts, Value } from "@/components/faces/values";
import { AskFirst, inWords, listed } from "@/components/ui";
import type { Json } from "@/lib/core/acts/block";
import type { PageStep } from "@/lib/features/deals/page/deal-page";
import { AccountRow } from "../account-row";
import { Outcome, RequestStepChanges } from "../cards/review";
import { People } from "../changes/leave-out";
import { ListChanges } from "../changes/list-changes";
import { Upload } from "../slots/upload";
import { WhyAndNext } from "../standing";
import { Items } from "./items";
import { Messages } from "./messages";

/** What waits on the person is said at the top of the page. */
function StepStanding({ step: { standing, line } }: { step: PageStep }) {
  if (standing.tone === "you") return null;
  return (
    <div>
      {standing.says !== line && <p className="text-sm font-medium">{standing.says}</p>}
      <WhyAndNext of={standing} />
    </div>
  );
}

function YourFiles({ ids }: { ids: Json[] }) {
  return ids.map((id, place) => (
    <a key={String(id)} href={`/api/person/files/${id}`} download className="link block">
      {ids.length > 1 ? `File ${place + 1}` : "Your file"}
    </a>
  ));
}

function Answer({ step: { answer, asks, kind } }: { step: PageStep }) {
  if (!answer) return null;
  if (kind === "who") return <People answer={answer} />;
  if (kind === "choose")
    return <p className="text-sm">You picked {listed(answer.picked.rows.map(({ name }) => name))}.</p>;
  return (
    <Facts>
      {asks.map(({ name, label, kind }) => (
        <Fact key={name} label={inWords(label)}>
          {(answer.values[name] ?? null) === null ? (
            "No answer"
          ) : kind === "file" ? (
            <YourFiles ids={[answer.values[name] ?? null].flat()} />
          ) : (
            <WrittenBy author={{ by: "you" }}>
              <Value of={answer.values[name] ?? null} />
            </WrittenBy>
          )}
        </Fact>
      ))}
    </Facts>
  );
}

/** A step with nothing more to show than its line does not unfold. */
export const hasBody = ({ items, messages, answer, outcome, can }: PageStep): boolean =>
  items.total + messages.length + (answer?.picked.total ?? 0) + Object.keys(answer?.values ?? {}).length > 0 ||
  outcome !== null ||
  can.request_changes;

export function StepBody({ step }: { step: PageStep }) {
  const isOver = step.status === "closed";
  const isReviewed = step.can.approve || (step.kind === "choose" && !isOver);
  return (
    <>
      {!isOver && step.change_request && <p className="text-sm text-soft">You asked: {step.change_request}</p>}
      {!isOver && step.status !== "upcoming" && <StepStanding step={step} />}
      {step.can.upload && <Upload label="Add a file" stepId={step.id} />}
      {step.outcome && !isReviewed && <Outcome outcome={step.outcome} />}
      <Answer step={step} />
      {step.items.total > 0 && <Items step={step} />}
      {!isOver && step.account?.state === "allowed" && <AccountRow step={step} changeable />}
      <div className="flex flex-wrap gap-2 empty:hidden">
        <ListChanges step={step} />
        {step.can.stop && (
          <AskFirst
            title="Stop the rest"
            says="Whatever has not left on this step will never go. What has gone stays gone."
            confirm="Stop them"
            ends
            path={`/steps/${step.id}/stop`}
          >
            Stop the rest
          </AskFirst>
        )}
        {step.can.request_changes && !isReviewed && <RequestStepChanges step={step} variant="plain" />}
      </div>
      <Messages step={step} />
    </>
  );
}
