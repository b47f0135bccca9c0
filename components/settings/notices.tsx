"use client";
import { Bell, BellOff } from "lucide-react";
import { useEffect, useState } from "react";
import { Button, Card, Notice } from "@/components/ui";
import { type PushState, readPushState, turnPushOff, turnPushOn } from "./push";

const SAYS: Record<PushState, string> = {
  on: "Notices come to this phone. If it cannot be reached, they come by email.",
  off: "Notices are off on this phone. With no phone to send them to, the bench emails you.",
  blocked: "This browser blocks the bench's notices. Allow them in its site settings, or go on getting them by email.",
  unsupported:
    "This browser cannot show notices, so they come by email. On an iPhone, tap Share, then Add to Home Screen, and open the bench from there.",
};

export function Notices() {
  const [state, setState] = useState<PushState | null>(null);
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);

  useEffect(() => {
    readPushState().then(setState, () => setState("off"));
  }, []);

  async function toggle() {
    setBusy(true);
    setFailure(null);
    try {
      await (state === "on" ? turnPushOff() : turnPushOn());
      setState(await readPushState());
    } catch (error) {
      const isBrowsers = error instanceof DOMException || !(error instanceof Error);
      setFailure(isBrowsers ? "This browser's notice service did not answer. Try again later." : error.message);
    }
    setBusy(false);
  }

  return (
    <Card>
      <p role="status" className="text-sm">
        {state ? SAYS[state] : "Looking at this phone…"}
      </p>
      {failure && <Notice role="alert" title={failure} />}
      {(state === "on" || state === "off") && (
        <Button small wide variant={state === "on" ? "plain" : "primary"} busy={busy} onClick={toggle}>
          {state === "on" ? <BellOff /> : <Bell />} Turn {state === "on" ? "off" : "on"} notices on this phone
        </Button>
      )}
    </Card>
  );
}
