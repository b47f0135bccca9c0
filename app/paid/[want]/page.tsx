import { redirect } from "next/navigation";
import { found } from "@/app/found";
import { requirePerson } from "@/app/session";
import { CheckPayment } from "@/components/money/check-payment";
import { ButtonLink, Live, Page } from "@/components/ui";
import { currentBench } from "@/lib/bench/current";
import { readWantView } from "@/lib/wants/read-want-view";

export const metadata = { title: "Confirming your payment" };

/** Stripe sends the person here after they pay. Being here proves nothing, so it waits for Stripe's own word. */
export default async function PaidPage({ params }: { params: Promise<{ want: string }> }) {
  const { want: id } = await params;
  const person = await requirePerson(`/paid/${id}`);
  const { want, deal_id } = await found(id, (wantId) => readWantView(currentBench(), person.id, wantId));
  if (want.status !== "paying") redirect(deal_id ? `/deals/${deal_id}` : `/wants/${want.id}`);

  return (
    <Page
      title="Confirming your payment"
      lead="Your deal opens here as soon as Stripe confirms it. You need not pay again."
    >
      <Live />
      <CheckPayment wantId={want.id} />
      <ButtonLink href={`/wants/${want.id}`} prefetch={false} small wide variant="quiet">
        Back to the plan
      </ButtonLink>
    </Page>
  );
}
