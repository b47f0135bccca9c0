import { setTimeout as sleep } from "node:timers/promises";
import { dueLetters } from "../meetings/begin-letter";
import { sendLetter } from "../meetings/send-letter";
import type { Duty } from "./duty";

const LOOK_EVERY_MS = 1000;
const MOST_A_LOOK = 20;

/** Sends the calendar invitations that bookings owe. They go side by side, so one that hangs holds up no other. */
export const meetingsDuty: Duty = {
  async start(bench) {
    const stop = new AbortController();
    const underWay = new Set<Promise<void>>();
    const complain = (err: unknown) => bench.log.error({ err }, "a booking's letters could not be tended");

    async function look(): Promise<void> {
      await bench.syncClock();
      for (const key of await dueLetters(bench, MOST_A_LOOK)) {
        const sending = sendLetter(bench, key)
          .catch(complain)
          .finally(() => underWay.delete(sending));
        underWay.add(sending);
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
      await Promise.all(underWay);
    };
  },
};
