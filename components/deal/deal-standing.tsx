"use client";
import { Hourglass } from "lucide-react";
import { Linked } from "@/components/faces/linked";
import { Fact, Facts } from "@/components/faces/values";
import { Avatar, Card } from "@/components/ui";
import { FOLLOW_ATTENTION, OwnAgentLine } from "@/components/want/own-agent-line";
import type { Pulse as Beat } from "@/lib/core/walk/deal";
import { useOnDeal } from "./deal-context";
import { TONES, WhyAndNext } from "./standing";

function Pulse({ pulse: { changed, now, next, blocker, progress_percent } }: { pulse: Beat }) {
  const lines = Object.entries({ "So far": changed, Now: now, Next: next, "Stuck on": blocker });
  return (
    <>
      <progress aria-label="How far the agent says it is" max={100} value={progress_percent} className="meter" />
      <Facts>
        {lines.map(
          ([label, text]) =>
            text && (
              <Fact key={label} label={label}>
                <Linked text={text} />
              </Fact>
            ),
        )}
      </Facts>
    </>
  );
}

/** At the top while there is no card to tap. While `isSending`, the view is from before the last tap. */
export function DealStanding({ isSending }: { isSending: boolean }) {
  const { deal, turn, standing } = useOnDeal().view;
  const { agent, pulse } = deal;
  const isAgents = turn.whose_turn === "agent";
  // Home and notices say that the deal has ended. Here the card below does.
  const why = deal.ending ? standing.why?.replace(`${deal.ending}.`, "").trim() || null : standing.why;
  return (
    <Card tone={isSending ? "quiet" : TONES[standing.tone]}>
      <div className="flex items-center gap-3">
        {isAgents ? (
          <Avatar name={agent.handle} agent />
        ) : (
          <span className="disc bg-sunk text-soft">
            <Hourglass className="size-5" />
          </span>
        )}
        <div className="min-w-0">
          <h2 tabIndex={-1} className="card-title">
            {isSending ? "Passing that on…" : standing.says}
          </h2>
          {!isSending && <WhyAndNext of={{ ...standing, why }} />}
        </div>
      </div>
      {isAgents && pulse && pulse.progress_percent < 100 && <Pulse pulse={pulse} />}
      {isAgents && agent.is_own && <OwnAgentLine handle={agent.handle} line={FOLLOW_ATTENTION} />}
    </Card>
  );
}
