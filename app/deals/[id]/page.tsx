import { found } from "@/app/found";
import { requirePerson } from "@/app/session";
import { DealScreen } from "@/components/deal/deal-screen";
import { MoneyPanel } from "@/components/money/money-panel";
import { pack } from "@/lib/features/deals/page/pack";
import { pageOf } from "@/lib/features/deals/page/page-of";
import { readDealView } from "@/lib/features/deals/read-deal-view";
import { readWantView } from "@/lib/features/market/read-want-view";
import { fundedLane } from "@/lib/features/money/funded-lane";
import { currentBench } from "@/lib/platform/current";

export const metadata = { title: "Your deal" };

export default async function DealPage({ params }: { params: Promise<{ id: string }> }) {
  const { id } = await params;
  const person = await requirePerson(`/deals/${id}`);
  const bench = currentBench();
  const view = await found(id, (dealId) => readDealView(bench, person.id, dealId));
  const { want_id } = view.deal;
  const want = want_id === null ? null : await found(want_id, (wantId) => readWantView(bench, person.id, wantId));

  return (
    <DealScreen
      key={id}
      first={pack(pageOf(view, {}))}
      dealId={view.deal.id}
      isReposted={want !== null && want.deal_id !== view.deal.id}
      whyNoTip={view.deal.practice ? "A practice deal takes no money." : fundedLane(bench.settings).why_not}
      money={<MoneyPanel personId={person.id} dealId={view.deal.id} />}
    />
  );
}
