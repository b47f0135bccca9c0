import { forgetExpired } from "../people/forget-expired";
import { peopleWithNoticesDue } from "../people/notices/claim-notices";
import { sendNotices } from "../people/notices/send-notices";
import { HOUR } from "../walk/time";
import type { Duty } from "./duty";
import { keepLooking } from "./keep-looking";

const PEOPLE_AT_ONCE = 20;

export const peopleDuty: Duty = {
  async start(bench) {
    const stopPruning = keepLooking(bench, {
      what: "pruning codes and sessions",
      restMs: HOUR,
      look: () => forgetExpired(bench),
    });
    // Notices are swept, as deals are, because they fall due in business time and a job's delay is real time.
    const stopSending = keepLooking(bench, {
      what: "sending notices",
      restMs: (underWay) => (underWay.size > 0 || bench.settings.testClock ? 150 : 1000),
      async look(underWay) {
        for (const personId of await peopleWithNoticesDue(bench, PEOPLE_AT_ONCE)) {
          if (underWay.size < PEOPLE_AT_ONCE) underWay.start(() => sendNotices(bench, personId), personId);
        }
      },
    });
    return async () => void (await Promise.all([stopPruning(), stopSending()]));
  },
};
