import type { Bench } from "../bench/bench";
import { bookingLetter } from "../channels/invitations/letters";
import { mailboxOf } from "../channels/invitations/mailbox-of";
import { errandFor } from "../deals/errands";
import { loadErrand } from "../deals/load-parcel";
import { AGENT_MAILBOX } from "../walk/deal";
import { failed, type Result } from "../walk/result";
import { type Begun, beginLetter, type LetterKey } from "./begin-letter";
import { endLetter } from "./end-letter";
import { bookedSlot } from "./invitation";

const DOUBT: Result = { outcome: "unconfirmed", reason: "no word came back of the attempt" };
const NOT_SENT = failed("item", "it was not sent");

async function carry(bench: Bench, { invitation, side, task }: Begun): Promise<Result> {
  const { owner, deal, act, words } = invitation;
  const errand = errandFor(bench, owner, deal, act, "send", words);
  // The person's copy comes from the bench, as a calendar adds no invitation that its owner sent.
  const from = side === "person" ? bench.settings.mailFrom : errand.parcel.from;
  const loaded = await loadErrand(bench, side === "person" ? { ...errand, account: AGENT_MAILBOX } : errand);
  const slot = bookedSlot(act);
  if (!loaded || !slot || task === "withhold") return task === "read_back" ? DOUBT : NOT_SENT;

  const { provider, link, around } = loaded;
  const parcel = { ...loaded.parcel, from: from || link.label, automatic: true };
  const [mailbox, letter] = [mailboxOf(provider), bookingLetter(parcel, slot, side)];
  const result = task === "send" ? await mailbox.send(letter, parcel, link, around) : DOUBT;
  if (result.outcome !== "unconfirmed" || !mailbox.canReadBack(link, bench.settings)) return result;
  return (await mailbox.readBack(letter, parcel, link, around)).found === "confirmed" ? { outcome: "done" } : result;
}

/** Sends one side its calendar invitation, at most once. If this breaks off anywhere, the letter comes round again as in doubt. */
export async function sendLetter(bench: Bench, key: LetterKey): Promise<void> {
  const begun = await bench.transact((tx) => beginLetter(tx, key));
  if (!begun) return;
  const result = await carry(bench, begun).catch((err: unknown) => {
    bench.log.error({ err, actId: key.actId }, "a booking's letter broke off");
    return DOUBT;
  });
  await bench.transact((tx) => endLetter(tx, begun, result));
}
