const INVITE = {
  verb: "emails",
  do_line: "Invite each friend",
  repeats: { cadence: "for_each", of_step: "who", pace: "all_at_once" },
};

const WHO = { verb: "who", who: "person" };

const NUDGE = {
  verb: "emails",
  do_line: "Nudge the quiet ones",
  repeats: { cadence: "for_each", of_step: 2 },
  only_if: { step: 2, outcome: "no_reply", after_days: 3 },
};

/** On the deal, the invitations are step 3 and the nudges step 4. */
export const invite = [WHO, INVITE];
export const inviteAndNudge = [WHO, INVITE, NUDGE];
export const introduce = [WHO, { verb: "emails", do_line: "Introduce them to each other", reaches: "together" }];
