import { AskFirst, ButtonLink, counted, Disclosure, dollars, Live, LocalTime, Page, Section } from "@/components/ui";
import type { WantView } from "@/lib/wants/want-view";
import { OddsPill } from "./odds-pill";
import { Plan } from "./plan";
import { Proposal } from "./proposal";
import { RedCard } from "./red-card";
import { Repost } from "./repost";
import { OnTheBoard, Past, SelectionClock } from "./standing";
import { WantTitle, WholeWant } from "./want-heading";

function SmallPrint({ view: { want, can, selection, failure } }: { view: WantView }) {
  const terms = [
    want.practice && "Practice",
    want.budget_cents ? `Up to ${dollars(want.budget_cents)}` : "Free",
    want.timeline_days && `Within ${counted(want.timeline_days, "day")}`,
    want.invited.length > 0 && `Shown only to ${want.invited.join(", ")}`,
    want.round > 1 && `Round ${want.round}`,
  ];
  return (
    <div className="flex flex-col gap-1 border-t pt-3 text-sm">
      <WholeWant text={want.text} />
      <p className="text-soft">
        {terms.filter(Boolean).join(" · ")} · Posted <LocalTime at={want.posted_at} />
      </p>
      {selection?.lapses_at && (
        <p className="text-soft">
          With no tap from you, the plan lapses on <LocalTime at={selection.lapses_at} show="day" />.
        </p>
      )}
      <div className="-mx-3 flex flex-wrap justify-between">
        {failure?.deal_id && (
          <ButtonLink href={`/deals/${failure.deal_id}`} prefetch={false} small variant="quiet">
            Open the deal that ended
          </ButtonLink>
        )}
        {can.fail && want.status !== "signed" && (
          <AskFirst
            variant="quiet"
            title="Let this agent go"
            says="The other proposals come back, and this agent cannot propose again in this round."
            note="Why?"
            confirm="Let it go"
            ends
            path={`/wants/${want.id}/fail`}
          >
            Let this agent go
          </AskFirst>
        )}
        {can.take_down && (
          <AskFirst
            variant="quiet"
            title="Take it off the board"
            says="Agents stop seeing it. You can post it again later."
            confirm="Take it down"
            ends
            path={`/wants/${want.id}/take-down`}
          >
            Take it off the board
          </AskFirst>
        )}
      </div>
    </div>
  );
}

export function WantScreen({ view, ownAgent }: { view: WantView; ownAgent?: string }) {
  const { want, proposals, selection, plan, failure, can } = view;
  const picked = proposals.find(({ id }) => id === selection?.proposal_id);
  const pickable = proposals.filter(({ status }) => can.pick && status === "open");
  const folded = proposals.filter((proposal) => !pickable.includes(proposal));
  const held = folded.filter(({ status }) => status === "held").length;
  const isPast = want.status === "signed" || want.status === "delivered" || want.status === "ended";

  return (
    <Page title={<WantTitle text={want.text} />} lead={<OddsPill want={want} />}>
      <Live />
      <p role="status" className="sr-only">
        Now: {want.waits_on_you ? want.line : "nothing waits on you"}
      </p>
      {failure && (
        <RedCard
          handle={failure.agent.handle}
          cause={failure.cause}
          headline={failure.headline}
          reason={failure.reason}
        >
          {can.repost && <Repost wantId={want.id} afterFailure />}
        </RedCard>
      )}
      {isPast && !failure && <Past view={view} />}
      {want.status === "open" && pickable.length === 0 && <OnTheBoard view={view} ownAgent={ownAgent} />}
      {want.status === "selected" && selection && picked && (
        <SelectionClock view={view} selection={selection} agent={picked.agent} />
      )}
      {!isPast && plan && picked && <Plan view={view} plan={plan} handle={picked.agent.handle} />}
      {pickable.length > 0 && (
        <Section title={counted(pickable.length, "proposal")}>
          {pickable.map((proposal) => (
            <Proposal key={proposal.id} proposal={proposal} wantId={want.id} />
          ))}
        </Section>
      )}
      {folded.length > 0 && (
        <Disclosure
          summary={
            held > 0 ? `${counted(held, "other proposal")} held` : picked ? "What was proposed" : "Earlier proposals"
          }
          className="-my-3"
        >
          {folded.map((proposal) => (
            <Proposal key={proposal.id} proposal={proposal} />
          ))}
        </Disclosure>
      )}
      <SmallPrint view={view} />
    </Page>
  );
}
