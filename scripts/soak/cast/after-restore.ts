import type { CardView, DealView, StandingView } from "../../../lib/features/deals/deal-view";
import { Refused } from "../../rig/caller";
import { slotOfItem } from "../judge/claims";
import { slotOf } from "../judge/evidence";
import type { Person } from "./person";

/** They settle only what the restore put in doubt. If they settled the rest, no run would have a false stop to count. */
const isRestores = ({ why }: StandingView): boolean => /restored from a backup/.test(why ?? "");

/** Asks each friend whether what the restore left in doubt has arrived, and tells the bench. */
export async function settleDoubts(person: Person, { steps, replies }: DealView): Promise<void> {
  const items = steps.flatMap((step) =>
    step.items
      .filter(({ can_settle, standing }) => can_settle && isRestores(standing))
      .map((one) => ({ stepId: step.id, item: one.item, slot: slotOfItem(step, one), label: one.label })),
  );
  // An answer does not say why it is in doubt, and is no item.
  const answers = replies.flatMap(({ step_id, doubt_item, label }) =>
    doubt_item ? { stepId: step_id, item: doubt_item, slot: slotOf(step_id, doubt_item), label } : [],
  );
  for (const { stepId, item, slot, label } of [...items, ...answers]) {
    const went = person.findOut(stepId, slot, label);
    person.around.scene.restoreDoubts.add(went ? "had_gone" : "had_not_gone");
    const isSettled = await person.tap(`/steps/${stepId}/doubt`, { item, went });
    // Its card comes back, and it goes only if they allow that.
    if (isSettled && !went) person.around.diary.withdrawn(slot);
  }
}

/** Notes which of the cards that they allowed since the backup began are gone, or are back at an old address. */
export async function noteForgotten({ allowed, client }: Person, id: string, since: number): Promise<void> {
  for (const { actId, approval } of allowed.filter(({ dealId, approval }) => dealId === id && approval.at > since)) {
    const found = await client.get<{ card: CardView }>(`/api/person/acts/${actId}`).catch((error: unknown) => {
      if (!(error instanceof Refused && error.status === 404)) throw error;
    });
    approval.isForgotten = !found || (approval.envelope !== null && approval.envelope.to !== found.card.face.to);
  }
}
