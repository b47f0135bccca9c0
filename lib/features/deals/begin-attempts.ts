import { advance } from "../../core/walk/advance";
import { tallyOn } from "../../core/walk/caps";
import type { Act, Deal } from "../../core/walk/deal";
import { dispatch, dueNow, roomToSend, takeDoubts } from "../../core/walk/dispatch";
import { isInPlay } from "../../core/walk/step";
import { MINUTE } from "../../core/walk/time";
import type { Tx } from "../../platform/bench";
import { takeFromMailbox, takenFromMailbox } from "./mailbox-day";
import { readGate } from "./read-gate";
import type { Found, Owner } from "./store/find-deal";

const LOOK_AGAIN_MS = 2000;

const SAVE = {
  name: "save_attempts",
  text: `with tallied as (update people set tally = $2 where id = $1)
         insert into pending_attempts (act_id, attempt) select * from unnest($3::uuid[], $4::int[]) on conflict do nothing`,
};

export interface Begun {
  deal: Deal;
  leaving: Act[];
  inDoubt: Act[];
  /** With these sends in their tally. */
  owner: Owner;
  /** When to look again at what is due and could not leave. */
  notBefore: number;
  /** Writes the attempts as pending, and what they take from the caps. */
  save(): Promise<unknown>;
}

async function mailboxReads(tx: Tx, deal: Deal): Promise<Map<string, number>> {
  if (!deal.steps.some((step) => isInPlay(step) && step.only_if?.outcome === "no_reply")) return new Map();
  const rows = await tx.query<{ account: string; read_up_to: Date }>(
    "select * from mailbox_reads where account = any($1::text[])",
    [Object.values(deal.permissions).flatMap((permission) => permission?.account ?? [])],
  );
  return new Map(rows.map((row) => [row.account, row.read_up_to.getTime()]));
}

/** Checks what is due as it leaves, and begins its attempts, in the transaction that will store them. */
export async function beginAttempts(tx: Tx, found: Pick<Found, "owner">, before: Deal): Promise<Begun> {
  const now = before.clock.at;
  const tally = tallyOn(found.owner.tally, found.owner.timezone, now);
  const owner = { ...found.owner, tally };
  const isHeld = before.rules.sendingPaused;
  const leaving: Act[] = [];
  let { deal, inDoubt } = takeDoubts(before);

  const readUpTo = isHeld ? undefined : await mailboxReads(tx, deal);
  for (let room = isHeld ? 0 : roomToSend(deal); room > 0; room = roomToSend(deal)) {
    const due = dueNow(deal, readUpTo);
    if (due.length === 0) break;
    const gate = await readGate(tx, deal, due.slice(0, room), owner, takenFromMailbox(tx));
    const round = dispatch(deal, due, room, gate);
    const { mailbox = 0, ...took } = round.took;
    for (const [channel, count] of Object.entries(took)) tally.sent[channel] = (tally.sent[channel] ?? 0) + count;
    tally.mailbox.sent += mailbox;
    takeFromMailbox(tx, tally.mailbox.day, mailbox);
    leaving.push(...round.leaving);
    deal = advance(round.deal, now);
  }

  async function save(): Promise<void> {
    if (leaving.length === 0) return;
    const attempts = [leaving.map(({ id }) => id), leaving.map(({ attempt }) => attempt?.number)];
    await tx.query(SAVE, [owner.id, JSON.stringify(tally), ...attempts]);
  }
  return {
    deal: advance(deal, now),
    leaving,
    inDoubt,
    owner,
    notBefore: now + (isHeld ? MINUTE : LOOK_AGAIN_MS),
    save,
  };
}
