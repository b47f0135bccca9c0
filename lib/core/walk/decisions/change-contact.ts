import { blockFor } from "../../acts/blocks";
import { isAside, latestActs } from "../act";
import { addressesOf, recipientsFor, renamed } from "../addresses";
import type { Act, Copy, Deal, Member, Step } from "../deal";
import { mightStillGo } from "../item";
import { isExtra } from "../step";
import { findItem, state } from "../step-repeats";
import { returnToPerson } from "./permissions";
import { failAct } from "./take-result";

type Details = Pick<Member, "emails" | "phones"> & { name?: string };

function readdress(step: Step, contactId: string, { name, ...addresses }: Details): Step {
  const update = (member: Member) =>
    member.contactId === contactId && !member.replyId
      ? { ...member, ...addresses, label: renamed(member, name) }
      : member;
  const isListed =
    step.answer?.members.some((member) => member.contactId === contactId) ||
    step.triggers.some((member) => member.contactId === contactId) ||
    step.endings?.some(({ member }) => member.contactId === contactId);
  if (!isListed) return step;
  return {
    ...step,
    answer: step.answer && { ...step.answer, members: step.answer.members.map(update) },
    triggers: isExtra(step) ? step.triggers.map(update) : step.triggers,
    endings: step.endings?.map((ending) => ({ ...ending, member: update(ending.member) })) ?? null,
  };
}

/** A letter with a copy to an address that the contact no longer has goes back to the person. */
function withCopiesFollowing(deal: Deal, contactId: string, { emails }: Details): Deal {
  const isStale = (copy: Copy) => copy.contactId === contactId && !emails.includes(copy.address);
  const followed = (copy: Copy) => (isStale(copy) ? emails.slice(0, 1).map((address) => ({ ...copy, address })) : copy);
  let next = deal;
  for (const step of deal.steps) {
    for (const act of latestActs(step).values()) {
      if (mightStillGo(act) && act.cc.some(isStale))
        next = returnToPerson(next, step.number, act, { cc: act.cc.flatMap(followed) });
    }
  }
  return next;
}

/** An unsent act follows its contact, and goes back to the person. A new name alone takes back no approval. */
export function changeContact(before: Deal, contactId: string, details: Details): Deal {
  const deal = { ...before, steps: before.steps.map((step) => readdress(step, contactId, details)) };
  const known = before.steps.flatMap((step) => step.answer?.members ?? []).find((one) => one.contactId === contactId);

  function isOutdated(act: Act): boolean {
    const kind = mightStillGo(act) && !isAside(act) && blockFor(act.tool).address;
    const to = act.to.find((one) => one.contactId === contactId);
    if (!kind || !to) return false;
    const addresses = addressesOf(details, kind);
    const hasNewFirst = addresses[0] !== to.address && addresses[0] !== (known && addressesOf(known, kind)[0]);
    return (
      hasNewFirst || !addresses.includes(to.address) || (act.state === "held" && to.name !== (details.name ?? to.name))
    );
  }

  let next: Deal = deal;
  for (const step of deal.steps) {
    for (const act of [...latestActs(step).values()].filter(isOutdated)) {
      const member = findItem(state(deal, step, deal.clock.at), act.item)?.member;
      if (!member || member.replyId) continue;
      const to = recipientsFor(deal, step, member);
      const reason = "the contact no longer has an address";
      next = to.length
        ? returnToPerson(next, step.number, act, { to })
        : failAct(next, step.number, act, { kind: "item", reason, badAddresses: [] });
    }
  }
  return withCopiesFollowing(next, contactId, details);
}
