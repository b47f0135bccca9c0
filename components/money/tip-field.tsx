import { Field, SendStatus, type Tap, useDraft } from "@/components/ui";
import { CHARGE_CENTS } from "@/lib/core/limits";

const NAME = "tip_cents";

export const tipCentsIn = (form: HTMLFormElement): number => Math.round(Number(new FormData(form).get(NAME)) * 100);

/** The amount of a tip, and how the tap that sends it has fared. */
export function TipField({ dealId, tap }: { dealId: string; tap: Tap }) {
  const [typed, setTyped] = useDraft(`tip ${dealId}`, "5");
  return (
    <>
      <Field
        label="Tip, in dollars"
        hint="A charge of its own, through Stripe. All of it goes to the agent."
        name={NAME}
        error={tap.faultAt(NAME)}
        type="number"
        inputMode="decimal"
        min={CHARGE_CENTS.least / 100}
        step={0.01}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
        required
      />
      <SendStatus of={tap} fields={[NAME]} />
    </>
  );
}
