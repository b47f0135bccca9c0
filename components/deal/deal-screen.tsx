"use client";
import { type ReactNode, useMemo } from "react";
import { WrittenBy } from "@/components/faces/linked";
import { Page, SendStatus, useSteady } from "@/components/ui";
import { CopySource, useLiveCopy } from "@/components/ui/use-live-copy";
import { DoAgain } from "@/components/want/do-again";
import { WantTitle } from "@/components/want/want-heading";
import type { CardView } from "@/lib/features/deals/deal-view";
import type { DealPage } from "@/lib/features/deals/page/deal-page";
import type { Packed } from "@/lib/features/deals/page/parts";
import { type CardRef, readRoster } from "@/lib/features/deals/page/roster";
import { TryAChange } from "./changes/try-a-change";
import { DealContext } from "./deal-context";
import { VerdictNow } from "./ending/verdict-now";
import { Progress } from "./progress";
import { Replies } from "./replies";
import { ChangePlan } from "./revision/change-plan";
import { SmallPrint } from "./small-print";
import { Steps } from "./steps/steps";
import { TableLink } from "./table/table-link";
import { Top } from "./top";
import { useAllow } from "./use-allow";
import { useShown } from "./use-shown";
import { meaningOf } from "./what-waits";

interface DealScreenProps {
  dealId: string;
  first: Packed;
  isReposted: boolean;
  whyNoTip: string | null;
  money: ReactNode;
}

export function DealScreen({ dealId, first, isReposted, whyNoTip, money }: DealScreenProps) {
  const { view: page, source } = useLiveCopy<DealPage>(`/deals/${dealId}/page`, first);
  const view = useMemo(
    () => ({ ...page, cards: readRoster(page.roster), next_cards: readRoster(page.next_roster) }),
    [page],
  );
  const allowing = useAllow(dealId, source.reread);

  const { waiting, holdOn, mark } = useShown(view, allowing.decided);
  const steady = useSteady(
    waiting
      .map((each) => meaningOf(each, (card) => !holdOn(card) && (each.type === "list" || card.hash in view.faces)))
      .join() +
      view.deal.can_carry_on +
      view.revision?.hash,
  );

  function allow(cards: CardRef[]) {
    mark(cards, "answered");
    allowing.allow(cards);
  }

  function answered(face: CardView) {
    const isIt = ({ hash }: CardRef) => view.faces[hash]?.hash === face.hash;
    mark([...view.cards, ...view.next_cards].filter(isIt), "answered");
  }

  // Once a deal has ended, where its money went matters more than its steps.
  const hasEnded = view.deal.resolution !== null;

  return (
    <DealContext value={{ view, allow, answered, holdOn, mark, steady, isReposted, whyNoTip }}>
      <CopySource value={source}>
        <WrittenBy author={{ agent: view.deal.agent.handle }}>
          <Page title={<WantTitle text={view.deal.want} />} lead={<Progress />}>
            <div className="sticky top-2 z-20 -mb-3 rounded-control shadow-card empty:hidden">
              <SendStatus of={allowing} />
            </div>
            <Top waiting={waiting} isSending={allowing.decided.size > 0} />
            <VerdictNow />
            <TryAChange />
            {view.owes_answer && <Replies />}
            {hasEnded && money}
            <TableLink />
            <Steps atTheTop={waiting.map(({ step }) => step.id)} />
            {view.deal.want_id && <ChangePlan />}
            {!view.owes_answer && <Replies />}
            {!hasEnded && money}
            {view.deal.resolution && view.deal.want_id && (
              <DoAgain dealId={view.deal.id} handle={view.deal.agent.handle} />
            )}
            <SmallPrint />
          </Page>
        </WrittenBy>
      </CopySource>
    </DealContext>
  );
}
