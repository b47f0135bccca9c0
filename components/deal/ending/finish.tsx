"use client";
import { Flag } from "lucide-react";
import { useState } from "react";
import { AskFirst, counted, Disclosure, listed, Select, SendStatus, ThumbBar, useSend } from "@/components/ui";
import { useOnDeal } from "../deal-context";
import { GoButton } from "../go-button";
import { StillToGo } from "../standing";
import { TurnCard } from "../turn-card";
import { FailDeal } from "./fail-deal";
import { YesAndTip } from "./tip";
import { WrapUp } from "./wrap-up";

const MARKS = [10, 9, 8, 7, 6, 5, 4, 3, 2, 1];

export function Finish() {
  const { view, steady } = useOnDeal();
  const { deal } = view;
  const unsent = view.answers_held;
  const unallowed = view.steps.reduce(
    (sum, { terms, counts }) => sum + (terms.more && counts ? counts.held + counts.set_aside : 0),
    0,
  );
  const cautions = [
    unsent.length > 0 &&
      `You have not allowed the answer to ${listed(unsent)}. After your yes it still waits here, but ${deal.agent.handle} can no longer rewrite it.`,
    unallowed > 0 && `Your yes stops ${counted(unallowed, "more message")} for good.`,
  ];
  const caution = cautions.filter(Boolean).join(" ") || null;
  const [satisfaction, setSatisfaction] = useState<number | undefined>();
  const tap = useSend();
  const path = `/deals/${deal.id}/finish`;
  const yes = { verdict: "yes", satisfaction };

  return (
    <TurnCard icon={Flag} title="Do you approve of this work?">
      <WrapUp />
      <StillToGo of={view.to_go} />
      <Disclosure summary="Give it a mark, if you like" className="-my-2">
        <Select
          label="How happy are you?"
          onChange={({ target }) => setSatisfaction(Number(target.value) || undefined)}
        >
          <option value="">No mark</option>
          {MARKS.map((mark) => (
            <option key={mark} value={mark}>
              {mark} out of 10
            </option>
          ))}
        </Select>
      </Disclosure>
      <ThumbBar>
        <SendStatus of={tap} />
        <div className="flex flex-wrap justify-around">
          <YesAndTip yes={yes} caution={caution} />
          {deal.can_say_not_yet && (
            <AskFirst
              variant="quiet"
              title="Not yet"
              says={`The last step goes back to ${deal.agent.handle} with your note. Nothing that has gone is done again.`}
              note="What is missing?"
              confirm="Send it back"
              path={path}
              body={{ verdict: "not_yet" }}
            >
              Not yet
            </AskFirst>
          )}
          <FailDeal satisfaction={satisfaction}>No it failed</FailDeal>
        </div>
        {caution ? (
          <AskFirst
            variant="go"
            small={false}
            wide
            steady={steady}
            title={unsent.length > 0 ? "An answer still waits" : "Not everything has gone"}
            says={caution}
            confirm="Say yes anyway"
            path={path}
            body={yes}
          >
            Yes
          </AskFirst>
        ) : (
          <GoButton busy={tap.busy} onClick={() => tap.send(path, yes)}>
            Yes
          </GoButton>
        )}
      </ThumbBar>
    </TurnCard>
  );
}
