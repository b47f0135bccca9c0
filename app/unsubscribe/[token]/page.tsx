import type { Metadata } from "next";
import { notFound } from "next/navigation";
import { connection } from "next/server";
import { UnsubscribeForm } from "@/components/mailbox/unsubscribe-form";
import { Page } from "@/components/ui";
import { currentBench } from "@/lib/bench/current";
import { readSubscription } from "@/lib/mail/unsubscribe";
import { isRefusal } from "@/lib/refusal";

export const metadata: Metadata = { title: "Unsubscribe", robots: { index: false }, referrer: "no-referrer" };

export default async function UnsubscribePage({ params }: { params: Promise<{ token: string }> }) {
  await connection();
  const { token } = await params;
  const subscription = await readSubscription(currentBench(), token);
  if (isRefusal(subscription)) notFound();

  return (
    <Page title="Unsubscribe">
      <UnsubscribeForm token={token} subscription={subscription} />
    </Page>
  );
}
