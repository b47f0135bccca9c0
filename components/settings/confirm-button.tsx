"use client";
import { type ReactNode, useState } from "react";
import { Button, SendStatus, Sheet, useSend } from "@/components/ui";

interface ConfirmButtonProps {
  verb: string;
  /** What it acts on, such as an account's address. */
  what: string;
  /** The door that deletes it. */
  path: string;
  /** What will follow. */
  children: ReactNode;
}

/** A row's button for a delete that cannot be taken back. */
export function ConfirmButton({ verb, what, path, children }: ConfirmButtonProps) {
  const [asking, setAsking] = useState(false);
  const tap = useSend();

  async function confirm() {
    if (await tap.send(path, undefined, { method: "DELETE" })) setAsking(false);
  }

  return (
    <>
      <Button small aria-label={`${verb} ${what}`} onClick={() => setAsking(true)}>
        {verb}
      </Button>
      <Sheet title={`${verb} ${what}?`} open={asking} onClose={() => setAsking(false)}>
        <p>{children}</p>
        <SendStatus of={tap} />
        <Button variant="end" wide busy={tap.busy} onClick={confirm}>
          Yes, {verb.toLowerCase()}
        </Button>
      </Sheet>
    </>
  );
}
