import { CircleAlert, WifiOff } from "lucide-react";
import { Notice } from "./notice";
import type { Tap } from "./use-send";

interface SendStatusProps {
  of: Pick<Tap, "retrying" | "refusal">;
  /** Fields that show their own faults, which are then not said twice. */
  fields?: string[];
}

/** Goes beside the control that was tapped. */
export function SendStatus({ of: { retrying, refusal }, fields = [] }: SendStatusProps) {
  if (retrying) {
    return (
      <Notice icon={WifiOff} role="alert" title="The connection is poor">
        Trying again. Nothing will happen twice.
      </Notice>
    );
  }
  if (!refusal || refusal.problems.some(({ path }) => fields.includes(path))) return null;
  return <Notice icon={CircleAlert} role="alert" title={refusal.message} />;
}
