import type { Tx } from "../../platform/bench";
import { LostRace } from "../../platform/errors/lost-race";

const TAKE = {
  name: "take_from_mailbox",
  text: `insert into mailbox_days as m (day, sent, most) values ($1, $2, $3)
         on conflict (day) do update set sent = m.sent + excluded.sent, most = excluded.most`,
};

const taken = new WeakMap<Tx, number>();

/** The letters that this transaction has taken, which the day's row does not show yet. */
export const takenFromMailbox = (tx: Tx): number => taken.get(tx) ?? 0;

/** The day's row is the one that spans people. It is written with the commit, so a frozen process cannot hold it. */
export function takeFromMailbox(tx: Tx, day: number, letters: number): void {
  const limit = tx.bench.settings.mailboxDailyLimit;
  if (letters === 0 || limit === null) return;
  if (!taken.has(tx)) {
    tx.withCommit(() =>
      tx.query(TAKE, [day, takenFromMailbox(tx), limit]).catch((error) => {
        throw error.constraint === "mailbox_days_within_limit" ? new LostRace() : error;
      }),
    );
  }
  taken.set(tx, takenFromMailbox(tx) + letters);
}
