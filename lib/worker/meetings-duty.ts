import { dueLetters } from "../meetings/begin-letter";
import { sendLetter } from "../meetings/send-letter";
import type { Duty } from "./duty";
import { keepLooking } from "./keep-looking";

const MOST_A_LOOK = 20;

/** Sends the calendar invitations that bookings owe. */
export const meetingsDuty: Duty = {
  start: async (bench) =>
    keepLooking(bench, {
      what: "sending a booking's letters",
      restMs: 1000,
      async look(underWay) {
        for (const key of await dueLetters(bench, MOST_A_LOOK)) underWay.start(() => sendLetter(bench, key));
      },
    }),
};
