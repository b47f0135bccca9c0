"use client";
import { useEffect } from "react";
import { send } from "@/components/ui";

/** The person may be back from Stripe before its webhook is, so the bench is told to ask. */
export function CheckPayment({ wantId }: { wantId: string }): null {
  useEffect(() => {
    void send(`/wants/${wantId}/check-payment`);
  }, [wantId]);
  return null;
}
