import type { AddressKind, Channel } from "../acts/block";
import { blockFor } from "../acts/blocks";
import { groupedBy } from "../group";
import { memoized } from "../memoized";
import { actsOf, isAside } from "./act";
import type { Act, Deal, Member, Recipient, Step } from "./deal";
import { isUnsent } from "./item";
import { isUnnamed } from "./job";
import { isLeftOut } from "./left-out";
import { isRow } from "./rows";
import { leftAt } from "./schedule";
import { blockOf, channelsOf, isEachTime, peopleFor, standsBeside } from "./step";

export const addressesOf = (member: Pick<Member, "emails" | "phones">, kind: AddressKind): readonly string[] =>
  kind === "email" ? member.emails : member.phones;

/** A contact is known by its id, and a row, which has none, by its address. */
export const isAt = (member: Member, { contactId, address }: Pick<Recipient, "contactId" | "address">): boolean =>
  member.contactId ? member.contactId === contactId : [...member.emails, ...member.phones].includes(address);

export const pickedIn = (deal: Deal): Member[] =>
  deal.steps.flatMap((step) => (step.kind === "who" && step.answer?.members) || []);

/** How a step finds its recipients, or null if its acts have none. */
export function reachOf(step: Step): "each" | "together" | "found" | null {
  if (!blockOf(step)?.address) return null;
  return isEachTime(step) ? "each" : (step.terms.reaches ?? "each");
}

/** Those whom one item's act goes to. Nobody is listed where the agent finds the recipient. */
export function reached(deal: Deal, step: Step, member: Member): readonly Member[] {
  const reach = reachOf(step);
  return reach === "together"
    ? peopleFor(deal, step).filter((one) => !isLeftOut(deal, one))
    : reach === "each"
      ? [member]
      : [];
}

/** Every address of those whom an act reaches. */
export function addressesBehind(deal: Deal, step: Step, member: Member | undefined, act: Act): string[] {
  const kind = blockFor(act.tool).address;
  const isAddressed = (one: Member) => act.to.some((to) => isAt(one, to));
  const people = member ? reached(deal, step, member).filter((one) => one === member || isAddressed(one)) : [];
  const known = kind ? people.flatMap((one) => addressesOf(one, kind)) : [];
  return [...new Set([...act.to.map((to) => to.address), ...known])];
}

/** Why somebody gets nothing more on a channel. Having opted out at one address, they are not written to at another. */
export function optOutOf(deal: Deal, channel: Channel | undefined, addresses: readonly string[]): string | null {
  return addresses.map((address) => deal.optOuts[`${channel} ${address}`]).find(Boolean) ?? null;
}

export function optOutOn(deal: Deal, step: Step, member: Member): string | null {
  const kind = blockOf(step)?.address;
  return kind ? optOutOf(deal, channelsOf(step)[0], addressesOf(member, kind)) : null;
}

/** Why a step can reach nobody for this item, if it cannot. */
export function whyUnreachable(deal: Deal, step: Step, member: Member): string | null {
  const kind = blockOf(step)?.address;
  if (!kind || reachOf(step) === "found" || isUnnamed(deal, member)) return null;
  const known = reached(deal, step, member).filter((one) => addressesOf(one, kind).length > 0);
  if (reachOf(step) === "together" && reached(deal, step, member).length === 0) return "everybody was left out";
  if (known.length === 0) return kind === "email" ? "there is no email address" : "there is no phone number";
  const reasons = known.map((one) => optOutOn(deal, step, one));
  return reasons.includes(null) ? null : (reasons[0] ?? null);
}

/** A dated item's label names its date too; a letter is addressed to the name alone. */
export const nameOf = (member: Member): string =>
  member.day ? member.label.replace(/^(?:(?:Day|Week) \d+ · )+/, "") : member.label;

export const renamed = (member: Member, name = nameOf(member)): string =>
  member.label.slice(0, member.label.length - nameOf(member).length) + name;

const byAddress = memoized((acts: readonly Act[]) => groupedBy(acts, ({ to }) => to.map((one) => one.address)));

/** One address gets one message from a step, or from one date of it, however many on the list share it. Each row gets its own. */
function isTaken(step: Step, member: Member, address: string): boolean {
  if (reachOf(step) !== "each" || standsBeside(step) || member.replyId || isRow(member)) return false;
  const index = byAddress(step.acts);
  const date = member.day ? `${member.day}:` : "";
  const isRival = (act: Act) =>
    act.item !== member.key && act.item.startsWith(date) && !isRow({ key: act.item }) && !isAside(act);
  return index.get(address)?.some((act) => isRival(act) && (isUnsent(act) || leftAt(act) !== null)) ?? false;
}

/**
 * Who a new act for an item would go to. An address that this item has failed on is never used again.
 * Of the others, one that has worked comes first, and one that is known to be `doubtful` comes last.
 */
export function recipientsFor(
  deal: Deal,
  step: Step,
  member: Member,
  hints: { worked?: readonly Recipient[]; doubtful?: ReadonlySet<string> } = {},
): Recipient[] {
  const kind = blockOf(step)?.address;
  if (!kind) return [];
  const failed = new Set(actsOf(step, member.key).flatMap((act) => act.failure?.badAddresses ?? []));
  const recipients = new Map<string, Recipient>();
  for (const one of reached(deal, step, member)) {
    if (optOutOn(deal, step, one)) continue;
    const usable = addressesOf(one, kind).filter((address) => !failed.has(address) && !isTaken(step, member, address));
    const good = usable.filter((address) => !hints.doubtful?.has(address));
    const address =
      good.find((candidate) => hints.worked?.some((to) => to.address === candidate)) ?? good[0] ?? usable[0];
    if (address && !recipients.has(address))
      recipients.set(address, { name: nameOf(one), address, contactId: one.contactId });
  }
  return [...recipients.values()];
}
