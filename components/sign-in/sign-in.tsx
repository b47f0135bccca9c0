"use client";
import { type FormEvent, useState } from "react";
import { Button, Card, Field } from "@/components/ui";
import { askForCode } from "./auth";
import { CodeForm } from "./code-form";

interface SignInProps {
  next: string;
  /** What the mail's link carried. */
  linked: { email: string; code: string } | null;
  showsMailbox: boolean;
}

export function SignIn({ next, linked, showsMailbox }: SignInProps) {
  const [email, setEmail] = useState(linked?.email ?? "");
  const [sent, setSent] = useState(linked);
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string | null>(null);

  async function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    // Read from the form, which also holds what was typed before the page's script had loaded.
    const typed = String(new FormData(event.currentTarget).get("email")).trim();
    setEmail(typed);
    setBusy(true);
    const failure = await askForCode(typed, next);
    setBusy(false);
    setError(failure);
    if (!failure) setSent({ email: typed, code: "" });
  }

  if (sent) return <CodeForm {...sent} next={next} showsMailbox={showsMailbox} onBack={() => setSent(null)} />;
  return (
    <form onSubmit={submit}>
      <Card>
        <input type="hidden" name="next" value={next} />
        <Field
          label="Email"
          hint="No password. Your first sign-in makes your account."
          name="email"
          type="email"
          autoComplete="email"
          required
          defaultValue={email}
          error={error}
        />
        <Button type="submit" variant="primary" wide busy={busy}>
          Email me a code
        </Button>
      </Card>
    </form>
  );
}
