"use client";
import { type FormEvent, type ReactNode, useState } from "react";
import { Button, Field, SendStatus, Sheet, useSend } from "@/components/ui";
import { LEAST_CHARGE } from "@/lib/cents";

export function TipButton({ dealId, children }: { dealId: string; children: ReactNode }) {
  const [open, setOpen] = useState(false);
  const tap = useSend();

  async function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const tip_cents = Math.round(Number(new FormData(event.currentTarget).get("tip")) * 100);
    const opened = await tap.send<{ checkout_url: string }>(`/deals/${dealId}/tip`, { tip_cents }, { refresh: false });
    if (opened) location.assign(opened.checkout_url);
  }

  return (
    <>
      <Button small wide aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {children}
      </Button>
      <Sheet title="Tip the agent" open={open} onClose={() => setOpen(false)}>
        <form onSubmit={submit} className="flex flex-col gap-4">
          <Field
            label="Tip, in dollars"
            hint="All of it goes to the agent."
            name="tip"
            type="number"
            inputMode="decimal"
            min={LEAST_CHARGE / 100}
            step={0.01}
            required
          />
          <SendStatus of={tap} />
          <Button type="submit" variant="primary" wide busy={tap.busy}>
            Pay with Stripe
          </Button>
        </form>
      </Sheet>
    </>
  );
}
