"use client";
import { UserSearch } from "lucide-react";
import { Button, SendStatus, useSend } from "@/components/ui";
import { onDemand } from "@/components/ui/on-demand";
import type { PageStep } from "@/lib/features/deals/page/deal-page";
import { useOnDeal } from "../deal-context";
import { TurnCard } from "../turn-card";

const ContactPicker = onDemand(async () => (await import("@/components/contacts/contact-picker")).ContactPicker);

/** The assistant wrote to a name, and the Contact book has nobody or several of it. */
export function Whom({ step }: { step: PageStep }) {
  const { deal } = useOnDeal().view;
  const tap = useSend();
  const unnamed = step.to_name;
  if (!unnamed) return null;
  const { item, label, standing } = unnamed;
  return (
    <TurnCard icon={UserSearch} title={`Who is “${label}”?`} about={standing.why ?? ""}>
      <SendStatus of={tap} />
      <ContactPicker
        count={1}
        needs={[step.act_kind === "text" ? "phone" : "email"]}
        draft={`whom ${step.id} ${item}`}
        ticked={[]}
        whoIs={label}
        onDone={(picked) => tap.send(`/steps/${step.id}/answer`, { item, contact_ids: picked.map(({ id }) => id) })}
      >
        <Button small variant="quiet" onClick={() => tap.send(`/deals/${deal.id}/leave-out`, { item })}>
          Leave {label} out
        </Button>
      </ContactPicker>
    </TurnCard>
  );
}
