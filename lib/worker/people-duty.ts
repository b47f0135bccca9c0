import { setTimeout as sleep } from "node:timers/promises";
import type { Bench } from "../bench/bench";
import { forgetExpired } from "../people/forget-expired";
import { peopleWithNoticesDue } from "../people/notices/claim-notices";
import { sendNotices } from "../people/notices/send-notices";
import type { Duty } from "./duty";

const PEOPLE_AT_ONCE = 20;
const HOUR_MS = 60 * 60_000;

/** Starts on everybody who has a notice due, and waits for none: one slow push service holds up nobody else. */
async function startSending(bench: Bench, sending: Map<string, Promise<void>>): Promise<void> {
  await bench.syncClock();
  for (const personId of await peopleWithNoticesDue(bench, PEOPLE_AT_ONCE)) {
    if (sending.has(personId) || sending.size >= PEOPLE_AT_ONCE) continue;
    const sent = sendNotices(bench, personId).catch((err) => bench.log.error({ err, personId }, "notices failed"));
    sending.set(
      personId,
      sent.then(() => void sending.delete(personId)),
    );
  }
}

/** Notices are swept, as deals are, because they fall due in business time and a job's delay is real time. */
async function sweep(bench: Bench, signal: AbortSignal): Promise<void> {
  const sending = new Map<string, Promise<void>>();
  let forgetAt = 0;
  while (!signal.aborted) {
    try {
      await startSending(bench, sending);
      if (Date.now() >= forgetAt) {
        forgetAt = Date.now() + HOUR_MS;
        await forgetExpired(bench);
      }
    } catch (err) {
      bench.log.warn({ err }, "could not look for due notices");
    }
    const isBusy = sending.size > 0 || bench.settings.testClock;
    await sleep(isBusy ? 150 : 1000, undefined, { signal }).catch(() => {});
  }
  await Promise.all(sending.values());
}

export const peopleDuty: Duty = {
  async start(bench) {
    const stop = new AbortController();
    const sweeping = sweep(bench, stop.signal);
    return () => {
      stop.abort();
      return sweeping;
    };
  },
};
