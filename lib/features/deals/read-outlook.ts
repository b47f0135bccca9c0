import { isRefusal } from "../../core/refusal";
import { mailboxDay, mailboxShare, tallyOn } from "../../core/walk/caps";
import type { Rules } from "../../core/walk/deal";
import type { Outlook } from "../../core/walk/forecast";
import type { Reader } from "../../platform/bench";
import { type Owner, readDeal } from "./store/find-deal";

/** Columns for the person in $1: their deals but $2 that have something allowed, and what the mailbox sent on day $3. */
export const OUTLOOK = `
  array(select id::text from deals d where person_id = $1 and in_play and id is distinct from $2
    and exists(select from acts where deal_id = d.id and state = 'approved')) as sharing,
  (select sent from mailbox_days where day = $3) as mailbox_sent`;

export interface OutlookRow {
  sharing: string[];
  mailbox_sent: number | null;
}

export async function outlookFrom(
  reader: Reader,
  row: OutlookRow | undefined,
  owner: Owner,
  rules: Rules,
  now: number,
  unsaved = 0,
): Promise<Outlook> {
  const limit = reader.bench.settings.mailboxDailyLimit;
  const sharing = (Object.values(rules.caps).some(Boolean) && row?.sharing) || [];
  const found = await Promise.all(sharing.map((dealId) => readDeal(reader, { dealId })));
  const tally = tallyOn(owner.tally, owner.timezone, now);
  return {
    now,
    rules,
    deals: found.flatMap((one) => (isRefusal(one) ? [] : one.deal)),
    sentToday: tally.sent,
    mailbox: limit === null ? null : mailboxShare(limit, (row?.mailbox_sent ?? 0) + unsaved, tally.mailbox.sent),
  };
}

const READ = { name: "read_outlook", text: `select ${OUTLOOK}` };

export async function readOutlook(reader: Reader, owner: Owner, rules: Rules, but?: string): Promise<Outlook> {
  const now = reader.bench.now();
  const [row] = await reader.query<OutlookRow>(READ, [owner.id, but ?? null, mailboxDay(now)]);
  return outlookFrom(reader, row, owner, rules, now);
}
