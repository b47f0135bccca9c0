import { mailSeen } from "../../../db/schema/mail";
import { idFrom } from "../../core/hash";
import { isRefusal, type Refusal } from "../../core/refusal";
import type { Bench } from "../../platform/bench";
import { lockPerson } from "../../platform/lock-person";
import { type Arrival, readArrival } from "../../providers/mail/inbound/arrival";
import { sortArrival } from "../../providers/mail/inbound/sort";
import { type Send, type Source, sendAnswered, sendDeclined, sendItIs, sendReported } from "./find-send";
import { type Heard, heedMail } from "./heed-mail";
import { asTrialReturn } from "./trial-mail";

const SORTED_AS = {
  message: "message",
  decline: "message",
  bounce: "bounce",
  delay: "delay",
  away: "auto_reply",
  receipt: "auto_reply",
  own: "auto_reply",
  complaint: "complaint",
  unsubscribe: "complaint",
} as const satisfies Record<Heard["kind"], string>;

export interface Received {
  sorted_as: (typeof SORTED_AS)[Heard["kind"]];
  matched: boolean;
}

/** The same however the message comes. Some programs reuse a Message-ID and some write none, so the words count too. */
function idOf({ messageId, from, subject, text, enclosures, header }: Arrival): string {
  const named = messageId ?? [header("date"), header("to"), header("in-reply-to")].join();
  const words = [text, ...enclosures.map((enclosure) => enclosure.text)].join();
  return idFrom("mail", named, from, subject, words.replace(/\s+/g, ""));
}

async function identify(bench: Bench, source: Source, arrival: Arrival): Promise<{ heard: Heard; send: Send | null }> {
  const sorted = sortArrival(arrival);
  const ours = source.owner?.address ?? bench.settings.mailFrom.toLowerCase();
  if (sorted.kind === "bounce" || sorted.kind === "complaint" || sorted.kind === "delay") {
    const blamed = sorted.kind === "bounce" ? sorted.addresses : [];
    return { heard: sorted, send: await sendReported(bench, source, arrival, blamed) };
  }

  const itself = await sendItIs(bench, source, arrival);
  if (itself) return { heard: { kind: "own" }, send: itself };
  const declined = sorted.kind === "decline" ? await sendDeclined(bench, source, arrival, sorted.uid) : null;
  const send = declined ?? (await sendAnswered(bench, source, arrival));
  // Such as the person writing on the thread by hand, with a copy to themselves.
  const isOwn = arrival.from === ours && !send?.addresses.includes(ours);
  return { heard: isOwn ? { kind: "own" } : sorted, send };
}

/**
 * The one way in for mail, by IMAP, from Gmail or on the hook. A message counts once, for one send, however often it
 * comes. Nothing is kept of one that matches no send.
 */
export async function receiveMail(
  bench: Bench,
  raw: Buffer,
  source: Source = { owner: null, receivedAt: new Date() },
  patienceMs?: number,
): Promise<Received | Refusal> {
  const arrival = await readArrival(raw);
  if (isRefusal(arrival)) return arrival;
  const trial = asTrialReturn(bench.settings, raw, arrival);
  if (trial) {
    await bench.db.insert(mailSeen).values({ id: trial.id }).onConflictDoNothing();
    return { sorted_as: SORTED_AS[trial.kind], matched: false };
  }
  const { heard, send } = await identify(bench, source, arrival);
  if (send) {
    const id = idOf(arrival);
    await bench.transact(
      async (tx) => {
        await lockPerson(tx, send.personId);
        const fresh = await tx.db.insert(mailSeen).values({ id }).onConflictDoNothing().returning();
        if (fresh.length > 0) await heedMail(tx, { id, arrival, heard, send });
      },
      { patienceMs },
    );
  }
  return { sorted_as: SORTED_AS[heard.kind], matched: send !== null };
}
