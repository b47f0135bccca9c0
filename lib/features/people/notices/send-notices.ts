import { eq, inArray, sql } from "drizzle-orm";
import { notices } from "../../../../db/schema/notices";
import { people } from "../../../../db/schema/people";
import type { Bench } from "../../../platform/bench";
import { sendBenchMail } from "../../accounts/send-bench-mail";
import { claimNotices, type StoredNotice } from "./claim-notices";
import { pushToPhones } from "./phones";
import { wordNotices } from "./word-notices";

const RETRY_MINUTES = [1, 5, 15, 40];

/** Only after a clear failure. In doubt, a notice is not sent again. */
async function tryLater(bench: Bench, group: StoredNotice[], error: unknown): Promise<void> {
  const minutes = RETRY_MINUTES[Math.min(...group.map(({ failures }) => failures))];
  if ((error as { mayHaveGone?: boolean }).mayHaveGone !== false || minutes === undefined) return;
  const ids = group.map(({ id }) => id);
  await bench.db
    .update(notices)
    .set({ sentAt: null, dueAt: new Date(bench.now() + minutes * 60_000), failures: sql`${notices.failures} + 1` })
    .where(inArray(notices.id, ids));
}

/** Sends what is due to one person, by push or else by mail. The claim is committed first, so nothing goes twice. */
export async function sendNotices(bench: Bench, personId: string): Promise<void> {
  const [person] = await bench.db.select().from(people).where(eq(people.id, personId));
  const groups = await bench.transact((tx) => claimNotices(tx, personId));
  if (!person || person.suspendedAt) return;

  for (const group of groups) {
    const { push, subject, text } = wordNotices(bench.settings.url, group);
    try {
      if (!(await pushToPhones(bench, personId, push))) await sendBenchMail(bench, { to: person.email, subject, text });
    } catch (err) {
      bench.log.warn({ err, personId }, "a notice could not be sent");
      await tryLater(bench, group, err);
    }
  }
}
