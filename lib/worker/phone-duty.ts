import { setTimeout as sleep } from "node:timers/promises";
import { dueNumbers, pollNumber } from "../phone/poll-twilio";
import type { Duty } from "./duty";

const LOOK_EVERY_MS = 2000;
const MOST_AT_ONCE = 20;

/** Polls Twilio for what no webhook has brought. Numbers are polled side by side, so one that hangs holds up no other. */
export const phoneDuty: Duty = {
  async start(bench) {
    const stop = new AbortController();
    const polling = new Map<string, Promise<void>>();
    const complain = (error: unknown) => bench.log.error({ err: error }, "Polling Twilio failed");

    async function look(): Promise<void> {
      await bench.syncClock();
      for (const due of await dueNumbers(bench, MOST_AT_ONCE - polling.size)) {
        if (polling.has(due.accountId)) continue;
        const poll = pollNumber(bench, due).catch(complain);
        polling.set(
          due.accountId,
          poll.finally(() => polling.delete(due.accountId)),
        );
      }
    }

    async function watch(): Promise<void> {
      while (!stop.signal.aborted) {
        await look().catch(complain);
        await sleep(LOOK_EVERY_MS, null, { signal: stop.signal }).catch(() => {});
      }
    }

    const watching = watch();
    return async () => {
      stop.abort();
      await watching;
      // A poll that is cut short is simply made again, so one that hangs is not waited for.
      await Promise.race([Promise.all(polling.values()), sleep(LOOK_EVERY_MS, null, { ref: false })]);
    };
  },
};
