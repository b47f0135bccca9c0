import { addressesBehind } from "../../core/walk/addresses";
import { capOn, mailboxDay } from "../../core/walk/caps";
import type { Deal } from "../../core/walk/deal";
import { dueNow, type Gate } from "../../core/walk/dispatch";
import type { Due } from "../../core/walk/due";
import type { Reader } from "../../platform/bench";
import { domainOf } from "../../providers/mail/marks";
import { type OptOuts, selectOptOuts } from "./read-opt-outs";
import { OUTLOOK, type OutlookRow, outlookFrom } from "./read-outlook";
import type { Owner } from "./store/find-deal";

const GATE = {
  name: "read_gate",
  text: `select ${OUTLOOK}, (${selectOptOuts("$4", "$5")}) as opt_outs,
           array(select address from bounces where address = any($5::text[])
             and (person_id is null or person_id = $1)) as bounced`,
};

/** Reads what bears on these acts from outside their deal. The mailbox has `unsaved` letters more than its row shows. */
export async function readGate(
  reader: Reader,
  deal: Deal,
  leaving: readonly Due[],
  owner: Owner,
  unsaved = 0,
): Promise<Gate> {
  const now = deal.clock.at;
  const addresses = leaving.flatMap(({ step, item, act }) => [
    ...addressesBehind(deal, step, item?.member, act),
    ...act.cc.map(({ address }) => address),
  ]);
  const [row] = await reader.query<OutlookRow & { bounced: string[]; opt_outs: OptOuts | null }>(GATE, [
    owner.id,
    deal.id,
    mailboxDay(now),
    owner.email,
    addresses,
  ]);
  const { deals, sentToday, mailbox } = await outlookFrom(reader, row, owner, deal.rules, now, unsaved);
  const ahead = deals.flatMap((other) =>
    dueNow(other).map(({ step, act }) => ({ ...capOn(other, step, act), at: act.approval?.at ?? now })),
  );
  return {
    takenBefore: (channel, act) =>
      (sentToday[channel] ?? 0) +
      ahead.filter((due) => due.counts && due.channel === channel && due.at < (act.approval?.at ?? now)).length,
    mailbox,
    isBounced: (address) => row?.bounced.includes(address) ?? false,
    optOutReason: (channel, address) => row?.opt_outs?.[`${channel} ${address}`] ?? null,
    ownDomain: domainOf(reader.bench.settings.mailFrom).toLowerCase(),
  };
}
