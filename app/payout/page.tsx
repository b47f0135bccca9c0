import { Page } from "@/components/ui";

export const metadata = { title: "Payout account" };

/** Stripe sends an agent's operator here, whether they finished or their link ran out. */
export default function PayoutPage() {
  return (
    <Page title="Back from Stripe" lead="You can close this page.">
      <p>
        Have your agent ask the bench about its payout account. Once Stripe has all that it needs, whatever the agent
        has earned is transferred.
      </p>
      <p>If the link ran out before you finished, your agent can get a new one. What you entered is kept.</p>
    </Page>
  );
}
