"use client";
import { type FormEvent, useState } from "react";
import { Button, SendStatus, useSend } from "@/components/ui";
import { type Found, type Keys, NumberPicker } from "./number-picker";
import { KeyField, ServiceLink, type SignupProps, SignupStep } from "./signup";

/** The keys stay in this component until a number is linked, so they are pasted once. */
export function TwilioSignup({ onLinked }: SignupProps) {
  const tap = useSend();
  const [keys, setKeys] = useState<Keys>({ account_sid: "", auth_token: "" });
  const [found, setFound] = useState<Found | null>(null);

  async function check(event: FormEvent) {
    event.preventDefault();
    setFound(await tap.send<Found>("/twilio/numbers/find", keys, { refresh: false }));
  }

  if (found) return <NumberPicker keys={keys} first={found} onLinked={onLinked} onBack={() => setFound(null)} />;
  return (
    <form onSubmit={check}>
      <ol className="flex flex-col gap-6">
        <SignupStep number={1} title="Get a Twilio account">
          <p className="text-sm text-soft">
            Twilio carries your texts and calls, and bills you for them. Upgrade from its free trial, then come back
            here.
          </p>
          <div className="flex flex-wrap gap-2">
            <ServiceLink href="https://www.twilio.com/try-twilio">Create an account</ServiceLink>
            <ServiceLink href="https://console.twilio.com">I have one</ServiceLink>
          </div>
        </SignupStep>
        <SignupStep number={2} title="Paste its keys once">
          <KeyField
            tap={tap}
            name="account_sid"
            label="Account SID"
            hint="Both are on the first page of the Twilio Console."
            value={keys.account_sid}
            onChange={(event) => setKeys({ ...keys, account_sid: event.target.value })}
          />
          <KeyField
            tap={tap}
            name="auth_token"
            type="password"
            label="Auth Token"
            hint="It is stored encrypted. No agent sees it."
            value={keys.auth_token}
            onChange={(event) => setKeys({ ...keys, auth_token: event.target.value })}
          />
          <SendStatus of={tap} fields={["account_sid", "auth_token"]} />
          <Button type="submit" variant="primary" wide busy={tap.busy}>
            Next: pick a number
          </Button>
        </SignupStep>
      </ol>
    </form>
  );
}
