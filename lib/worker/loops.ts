import { HOUR, MINUTE } from "../core/walk/time";
import { forgetOldKeys } from "../features/agents/idempotency";
import { forgetOldEvents } from "../features/agents/read-events";
import { forgetEndedAttempts } from "../features/deals/pending-attempts";
import { DEAL_TIMERS } from "../features/deals/wake-deals";
import { claimPolls, enrolMailboxes } from "../features/mail/claim-polls";
import { pollMailbox } from "../features/mail/poll-mailbox";
import { WANT_TIMERS } from "../features/market/want-timers";
import { sweepMoney } from "../features/money/sweep-money";
import { forgetUnusedOAuth } from "../features/oauth/forget-unused";
import { forgetExpired } from "../features/people/forget-expired";
import { peopleWithNoticesDue } from "../features/people/notices/claim-notices";
import { sendNotices } from "../features/people/notices/send-notices";
import { dueNumbers, pollNumber } from "../features/phone/poll-twilio";
import type { Bench } from "../platform/bench";
import { forgetEndedWindows } from "../platform/rate-limit";
import type { Loop } from "./run-loop";
import { wakeDue } from "./sweep";

/** How many of each one process works on at a time. */
const CONCURRENCY = { people: 20, mailboxes: 50, numbers: 20 };

/** All that the worker does again and again. */
export const loopsOf = (bench: Bench): Loop[] => [
  { what: "the sweep of deals", restMs: 500, topic: "due", look: () => wakeDue(bench, DEAL_TIMERS) },
  { what: "the sweep of wants", restMs: 500, look: () => wakeDue(bench, WANT_TIMERS) },
  { what: "the money sweep", restMs: 30_000, look: async () => bench.settings.stripe && sweepMoney(bench) },
  // Notices are swept, as deals are, because they fall due in business time and a job's delay is real time.
  {
    what: "sending notices",
    restMs: (underWay) => (underWay.size > 0 || bench.settings.testClock ? 150 : 1000),
    async look(underWay) {
      for (const personId of await peopleWithNoticesDue(bench, CONCURRENCY.people)) {
        if (underWay.size < CONCURRENCY.people) underWay.start(() => sendNotices(bench, personId), personId);
      }
    },
  },
  {
    what: "polling mailboxes",
    restMs: 1000,
    patienceMs: 1000,
    async look(underWay) {
      await enrolMailboxes(bench);
      for (const poll of await claimPolls(bench, CONCURRENCY.mailboxes - underWay.size))
        underWay.start(() => pollMailbox(bench, poll));
    },
  },
  {
    what: "polling Twilio",
    restMs: 2000,
    // A poll that is cut short is simply made again, so one that hangs is not waited for.
    patienceMs: 2000,
    async look(underWay) {
      for (const due of await dueNumbers(bench, CONCURRENCY.numbers - underWay.size))
        underWay.start(() => pollNumber(bench, due), due.accountId);
    },
  },
  { what: "pruning codes and sessions", restMs: HOUR, look: () => forgetExpired(bench) },
  {
    what: "pruning old keys and events",
    restMs: HOUR,
    look: () => forgetOldKeys(bench).then(() => forgetOldEvents(bench)),
  },
  { what: "pruning OAuth's tokens and clients", restMs: HOUR, look: () => forgetUnusedOAuth(bench) },
  { what: "pruning attempts", restMs: 10 * MINUTE, look: () => forgetEndedAttempts(bench) },
  { what: "pruning rate limits", restMs: 10 * MINUTE, look: () => forgetEndedWindows(bench) },
];
