import { type ActKind, blockFor } from "../../core/acts/blocks";
import { isRefusal, type Refusal, refuse } from "../../core/refusal";
import { refuseEnded } from "../../core/walk/decisions/guards";
import { canWriteMore, moreTool } from "../../core/walk/decisions/more-members";
import { previewMore } from "../../core/walk/decisions/preview-more";
import type { Reader } from "../../platform/bench";
import { senderNameOf, senderOf } from "./deliveries";
import { readDeal } from "./store/find-deal";

/** The envelope of a message that the person writes themselves. */
export interface RecipientsView {
  kind: ActKind;
  from: string;
  from_name: string;
  recipients: {
    item: string;
    name: string;
    address: string;
    /** Their thread's. With none, an email needs one of its own. */
    subject: string | null;
    /** It would wait for their first message, which has not gone. */
    follows: boolean;
  }[];
  unreached: { item: string; name: string; why: string }[];
}

export async function readRecipients(
  reader: Reader,
  where: { stepId: string; personId: string },
  item?: string,
): Promise<RecipientsView | Refusal> {
  const found = await readDeal(reader, where);
  if (isRefusal(found)) return found;
  const { deal } = found;
  const step = deal.steps.find(({ id }) => id === where.stepId);
  if (!step || !canWriteMore(deal, step))
    return refuseEnded(deal) ?? refuse("wrong_state", "That step has written to nobody.");
  const tool = moreTool(step);
  const { kind, needs } = blockFor(tool);
  const { addressees, unreached } = previewMore(deal, step, item);
  const channel = needs(tool)[0] ?? null;
  return {
    kind,
    from: senderOf(reader.bench, deal, { channel, update: null }),
    from_name: senderNameOf(deal, { channel, tool, named: true, approval: null }),
    recipients: addressees.map(({ to: { name, address }, ...rest }) => ({ ...rest, name, address })),
    unreached,
  };
}
