import { setTimeout as sleep } from "node:timers/promises";
import type { Bench } from "../bench/bench";
import { closeImapSessions } from "../channels/mail/imap-session";
import { closeRestingSmtp } from "../channels/mail/smtp-send";
import { claimPolls, enrolMailboxes } from "../mail/claim-polls";
import { pollMailbox } from "../mail/poll-mailbox";
import { RECEIVE_AGAIN, receiveAgain } from "../mail/read-mailbox";
import type { Duty } from "./duty";

const TICK_MS = 1000;
/** Mailboxes that one process reads at a time. A slow one holds up no other. */
const ABREAST = 50;

async function pollUntil(bench: Bench, signal: AbortSignal): Promise<void> {
  const underWay = new Set<Promise<void>>();
  const complain = (err: unknown) => bench.log.warn({ err }, "mailboxes could not be polled");

  async function tick(): Promise<void> {
    await bench.syncClock();
    await enrolMailboxes(bench);
    for (const poll of await claimPolls(bench, ABREAST - underWay.size)) {
      const polling: Promise<void> = pollMailbox(bench, poll)
        .catch(complain)
        .finally(() => underWay.delete(polling));
      underWay.add(polling);
    }
  }

  while (!signal.aborted) {
    await tick().catch(complain);
    await sleep(TICK_MS, null, { signal }).catch(() => {});
  }
  await Promise.race([Promise.all(underWay), sleep(TICK_MS, null, { ref: false })]);
}

export const mailDuty: Duty = {
  jobs: { [RECEIVE_AGAIN]: receiveAgain },

  async start(bench) {
    const stop = new AbortController();
    const polling = pollUntil(bench, stop.signal);
    return async () => {
      stop.abort();
      await polling;
      closeImapSessions();
      closeRestingSmtp();
    };
  },
};
