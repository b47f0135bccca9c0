import type sdk from "twilio";
import type { Bench } from "../bench/bench";
import { keywordIn } from "../channels/twilio/keywords";
import { accountsOfNumber, type TwilioAccount } from "./authenticate";
import { hearInbound, type Inbound } from "./hear-inbound";
import { closedAmong } from "./sids";

/** Twilio's lists can lag, so each read goes back over the end of the one before. */
const OVERLAP_MS = 10 * 60_000;
/** Its times are in whole seconds, on a clock that is not ours. */
const SKEW_MS = 3000;

async function listInbound(bench: Bench, client: sdk.Twilio, to: string, since: Date): Promise<Inbound[]> {
  const [texts, calls] = await Promise.all([
    client.messages.list({ to, dateSentAfter: since, pageSize: 1000 }),
    client.calls.list({ to, startTimeAfter: since, pageSize: 1000 }),
  ]);
  const clockAhead = bench.now() - Date.now();
  return [...texts, ...calls]
    .filter(({ direction, dateCreated }) => direction === "inbound" && dateCreated >= since)
    .map((it): Inbound => {
      const at = it.dateCreated.getTime() + SKEW_MS + clockAhead;
      return {
        sid: it.sid,
        from: it.from,
        at,
        ...("body" in it ? { kind: "text", body: it.body ?? "" } : { kind: "call", body: "" }),
      };
    })
    .reverse() // Twilio lists the newest first, which is all that orders two texts of one second.
    .sort((a, b) => a.at - b.at);
}

/** Reads what came to a number and was brought by no webhook. */
export async function pollInbound(
  bench: Bench,
  { link }: TwilioAccount,
  client: sdk.Twilio,
  readUpTo: Date,
): Promise<void> {
  const { accountSid, number } = link.secrets;
  const came = await listInbound(bench, client, number, new Date(readUpTo.getTime() - OVERLAP_MS));
  if (came.length === 0) return;
  const heard = await closedAmong(
    bench,
    link.id,
    came.map(({ sid }) => sid),
  );
  const accounts = await accountsOfNumber(bench, accountSid, number);

  for (const [place, inbound] of came.entries()) {
    if (heard.has(inbound.sid)) continue;
    const laterKeywords = came.slice(place + 1).filter(({ from, body }) => from === inbound.from && keywordIn(body));
    await bench.transact((tx) =>
      hearInbound(tx, accounts, { ...inbound, laterKeywords: laterKeywords.map(({ sid }) => sid) }),
    );
  }
}
