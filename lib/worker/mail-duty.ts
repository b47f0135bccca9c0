import { closeImapSessions } from "../channels/mail/imap-session";
import { closeRestingSmtp } from "../channels/mail/smtp-send";
import { claimPolls, enrolMailboxes } from "../mail/claim-polls";
import { pollMailbox } from "../mail/poll-mailbox";
import { RECEIVE_AGAIN, receiveAgain } from "../mail/read-mailbox";
import type { Duty } from "./duty";
import { keepLooking } from "./keep-looking";

/** Mailboxes that one process reads at a time. */
const ABREAST = 50;

export const mailDuty: Duty = {
  jobs: { [RECEIVE_AGAIN]: receiveAgain },

  async start(bench) {
    const stopPolling = keepLooking(bench, {
      what: "polling mailboxes",
      restMs: 1000,
      patienceMs: 1000,
      async look(underWay) {
        await enrolMailboxes(bench);
        for (const poll of await claimPolls(bench, ABREAST - underWay.size))
          underWay.start(() => pollMailbox(bench, poll));
      },
    });
    return async () => {
      await stopPolling();
      closeImapSessions();
      closeRestingSmtp();
    };
  },
};
