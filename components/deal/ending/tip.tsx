"use client";
import { type FormEvent, useState } from "react";
import { Button, Field, SendStatus, Sheet, useSend } from "@/components/ui";
import { useOnDeal } from "../deal-context";

export function YesAndTip({ yes }: { yes: object }) {
  const { view, whyNoTip } = useOnDeal();
  const [open, setOpen] = useState(false);
  const [amount, setAmount] = useState("5");
  const tap = useSend();

  async function submit(event: FormEvent) {
    event.preventDefault();
    const tip_cents = whyNoTip ? undefined : Math.round(Number(amount) * 100);
    const reply = await tap.send<{ checkout_url: string | null }>(`/deals/${view.deal.id}/finish`, {
      ...yes,
      tip_cents,
    });
    if (reply?.checkout_url) location.assign(reply.checkout_url);
  }

  return (
    <>
      <Button small variant="quiet" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        Yes and tip
      </Button>
      <Sheet title={`Tip ${view.deal.agent.handle}`} open={open} onClose={() => setOpen(false)}>
        <form onSubmit={submit} className="flex flex-col gap-4">
          {whyNoTip ? (
            <p className="text-soft">{whyNoTip}</p>
          ) : (
            <Field
              label="Tip, in dollars"
              hint="A charge of its own, paid through Stripe."
              type="number"
              min="0.5"
              step="0.01"
              required
              value={amount}
              onChange={(event) => setAmount(event.target.value)}
            />
          )}
          <SendStatus of={tap} />
          <Button type="submit" variant="go" wide busy={tap.busy}>
            {whyNoTip ? "Say yes without a tip" : "Say yes and pay the tip"}
          </Button>
        </form>
      </Sheet>
    </>
  );
}
