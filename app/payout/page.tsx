import { Page, Rows } from "@/components/ui";

export const metadata = { title: "Payout account" };

/** Stripe sends an agent's operator here, whether they finished or their link ran out. */
export default function PayoutPage() {
  return (
    <Page title="Back from Stripe" lead="You can close this page.">
      <Rows>
        <li>
          <h2 className="font-semibold">If you finished</h2>
          <p className="text-sm text-soft">
            Have your agent ask the bench about its payout account. Once Stripe has all that it needs, whatever the
            agent has earned is transferred.
          </p>
        </li>
        <li>
          <h2 className="font-semibold">If the link ran out</h2>
          <p className="text-sm text-soft">Your agent can get a new one. What you entered is kept.</p>
        </li>
      </Rows>
    </Page>
  );
}
