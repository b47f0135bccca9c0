import type { Dice } from "../../rig/dice";

const write = (repeats: object, more = {}) => ({ do_line: "Write to each", repeats, ...more });
const list = (pace: string, more = {}) => write({ of_step: "who", pace, ...more });
const daily = (days: number, pace: string) => write({ cadence: "daily", days, of_step: "who", pace });
const eachReply = (pace: string) => write({ cadence: "each_time", on: "reply", days: 4, pace });
/** The title of the one step with a condition. */
export const NUDGE = "Nudge those who are silent";
const nudge = write(
  { of_step: 2, pace: "all_at_once" },
  { do_line: NUDGE, only_if: { step: 2, outcome: "no_reply", after_days: 2 } },
);

/** `letters` is how many each friend is sure to be due. Follow-ups and responses come on top. */
const PLANS = {
  all_at_once: { friends: 60, letters: 1, steps: [list("all_at_once")] },
  follow_up: { friends: 30, letters: 1, steps: [list("all_at_once"), nudge] },
  one_at_a_time: { friends: 12, letters: 1, steps: [list("one_at_a_time")] },
  schedule: { friends: 12, letters: 5, steps: [daily(5, "all_at_once")] },
  each_time: { friends: 50, letters: 1, steps: [list("all_at_once"), eachReply("all_at_once")] },
  after_each: { friends: 5, letters: 1, steps: [list("after_each")] },
  written_each_day: { friends: 2, letters: 3, steps: [daily(3, "after_each")] },
  each_time_by_hand: { friends: 40, letters: 1, steps: [list("all_at_once"), eachReply("after_each")] },
  until_a_reply: {
    friends: 4,
    letters: 0,
    steps: [list("all_at_once", { until: { outcome: "replied", after_days: 1 } })],
  },
};

/** Each of these is played by text as well, with a list of this size. */
const TEXTED = { all_at_once: 24, follow_up: 10, schedule: 3, each_time: 14 };

const IN_TURN = Object.entries(PLANS).flatMap(([plan, terms]) => {
  const friends = TEXTED[plan as keyof typeof TEXTED];
  const mailed = { ...terms, plan, verb: "emails" };
  return friends ? [mailed, { ...terms, friends, plan: `${plan}_by_text`, verb: "texts" }] : [mailed];
});

export interface Job {
  number: number;
  plan: string;
  verb: string;
  steps: object[];
  friends: string[];
}

/** The plans in turn, each with a list of its own, until at least `letters` are due. */
export function planJobs(dice: Dice, letters: number): Job[] {
  const jobs: Job[] = [];
  for (let due = 0; due < letters; ) {
    for (const { plan, verb, friends, letters: each, steps } of IN_TURN) {
      if (due >= letters) break;
      const number = jobs.length;
      const length = dice.between(`size of ${number}`, Math.ceil(friends / 2), Math.floor(friends * 1.5));
      jobs.push({
        number,
        plan,
        verb,
        steps: [{ verb: "who", who: "person" }, ...steps.map((step) => ({ verb, ...step }))],
        friends: Array.from({ length }, (_, index) => `Friend ${number}-${index}`),
      });
      due += length * each;
    }
  }
  return jobs;
}
