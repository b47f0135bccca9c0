import { CircleAlert, WifiOff } from "lucide-react";
import { Notice } from "./notice";
import type { Tap } from "./use-send";

/** Goes beside the control that was tapped. */
export function SendStatus({ of: { retrying, refusal } }: { of: Pick<Tap, "retrying" | "refusal"> }) {
  if (retrying) {
    return (
      <Notice icon={WifiOff} role="alert" title="The connection is poor">
        Trying again. Nothing will happen twice.
      </Notice>
    );
  }
  return refusal && <Notice icon={CircleAlert} role="alert" title={refusal.message} />;
}
