import fc from "fast-check";
import { isRefusal } from "../../lib/core/refusal";
import { isPermitted } from "../../lib/core/walk/act";
import { changeContact } from "../../lib/core/walk/decisions/change-contact";
import { choose, couldNot, giveValues, offeredOptions } from "../../lib/core/walk/decisions/fill-slot";
import { leaveOut } from "../../lib/core/walk/decisions/leave-out";
import { optionalMoves } from "../../lib/core/walk/decisions/optional-moves";
import { withoutPermission } from "../../lib/core/walk/decisions/permissions";
import { approveWork, requestChanges, takeVerdict } from "../../lib/core/walk/decisions/review";
import { decideRevision } from "../../lib/core/walk/decisions/revise";
import { settleDoubt } from "../../lib/core/walk/decisions/settle-doubt";
import { stopStep } from "../../lib/core/walk/decisions/stop-step";
import { takeResult } from "../../lib/core/walk/decisions/take-result";
import { turnDownAct, turnDownActs } from "../../lib/core/walk/decisions/turn-down-act";
import { attemptsUnderWay } from "../../lib/core/walk/due";
import type { PlannedStep } from "../../lib/core/walk/planned-step";
import type { Result } from "../../lib/core/walk/result";
import { firstReplaced } from "../../lib/core/walk/revision";
import { DAY, HOUR, MINUTE } from "../../lib/core/walk/time";
import { reviewRevision } from "../plans/at-once";
import { BUSY, daily, each, emails, finds, followUp, LOST, onReply, plain, SIGNED_OUT } from "./steps";
import { cardOf, type Story, walk } from "./story";

export const NAMES = ["Ana", "Ben", "Cy", "Di", "Eve", "Flo", "Gus", "Hal", "Ida"];

/** Zones with the awkward cases: changes at midnight, by half an hour, in the south, and offsets of 45 minutes. */
export const anyZone = fc.constantFrom(
  "UTC",
  "America/Los_Angeles",
  "Europe/Berlin",
  "America/Santiago",
  "Australia/Lord_Howe",
  "Asia/Kathmandu",
  "Pacific/Chatham",
  "Africa/Cairo",
);

/** Any minute of the weeks in which those zones change their clocks. */
export const anyStart = fc
  .tuple(
    fc.constantFrom("2031-03-05", "2031-03-26", "2031-04-01", "2031-04-21", "2031-09-02", "2031-09-30", "2031-10-23"),
    fc.nat(5 * 1440),
  )
  .map(([day, minutes]) => Date.parse(day) + minutes * MINUTE);

const pace = fc.constantFrom("one_at_a_time", "all_at_once", "after_each");
const word = fc.constantFrom("done", "not_done", "replied", "no_reply", "yes", "no");
const window = fc.option(fc.integer({ min: 1, max: 3 }), { nil: undefined });

const first = fc.oneof(
  pace.map((pace) => emails({ pace })),
  fc.tuple(pace, word, window).map(([pace, outcome, after_days]) => emails({ pace, until: { outcome, after_days } })),
  pace.map((pace) => daily(3, { pace })),
  fc
    .tuple(fc.constantFrom("text.send", "call.place", "call.converse", "meeting.invite"), pace)
    .map(([tool, pace]) => each(tool, { pace })),
);

const later = fc.oneof(
  first,
  fc.tuple(word, window).map(([outcome, after_days]) => followUp(2, { outcome, after_days })),
  pace.map((pace) => onReply({ pace, days: 4 })),
  fc.constant(plain("work")),
  word.map((outcome) => plain("work", {}, { step: 2, outcome })),
  fc.constant(plain("wait", { wait: { days: 2, for: "reply" } })),
  fc.constant(plain("act", { tool: "email.send", reaches: "together" })),
  fc.constantFrom("calendar.create", "post.publish", "mcp:notes/add").map((tool) => each(tool, { of_step: 2 })),
  fc.constantFrom("work", "do").map((kind) => ({ ...plain(kind), repeats: { cadence: "for_each", of_step: 2 } })),
);

const overPeople = fc.tuple(first, fc.array(later, { maxLength: 3 })).map(([step, rest]) => [step, ...rest]);

const overCards = fc
  .tuple(pace, fc.constantFrom("chosen", "not_chosen"))
  .map(([pace, outcome]) => [
    finds,
    emails({ of_step: 2, pace }),
    plain("choose", { of_step: 2 }),
    emails({ of_step: 2 }, { step: 4, outcome }),
    emails({ of_step: 4 }),
  ]);

export const anyPlan: fc.Arbitrary<PlannedStep[]> = fc.oneof({ arbitrary: overPeople, weight: 4 }, overCards);

const nth = <T>(list: readonly T[], n: number): T | undefined => list[n % list.length];
const bounce = (address: string): Result => ({
  outcome: "failed",
  kind: "item",
  reason: "no such user",
  badAddresses: [address],
});
const ifTaken = (story: Story, decided) => isRefusal(decided) || story.taps(decided);
const allowable = (story: Story) => story.chooseAccounts().cards.filter(({ act }) => isPermitted(story.deal, act));
const anyStep = (story: Story, n: number) => story.step(1 + (n % story.deal.steps.length));

/** All that can happen to a deal. `n` picks which card, form or send it happens to. */
const HAPPENINGS: Record<string, (story: Story, n: number) => unknown> = {
  // `does` fails on a refusal, so this also holds that every move on offer is accepted.
  file(story, n) {
    const move = nth(story.moves, n);
    const items = NAMES.filter((_, index) => (n >> index) % 2).map((name) => cardOf(name, { price: n % 3 }));
    const isCards = move?.door === "submit_step_outcome" && move.step.terms.proof === "cards";
    if (move)
      story.does(
        story.answerTo(move, isCards ? { document: { title: "Found", blocks: [{ type: "cards", items }] } } : {}),
      );
  },
  fileAll: (story) => story.fileAll(),
  allow(story, n) {
    const card = nth(allowable(story), n);
    if (card) story.allow(card);
  },
  allowAll(story) {
    for (let taps = 0; taps < 9; taps++) {
      const cards = allowable(story);
      if (cards.length > 0) story.allow(...cards);
    }
  },
  turnDown(story, n) {
    const card = nth(story.cards, n);
    if (card) story.taps(turnDownAct(story.deal, card.act.id, n % 2 ? "denied" : "sent_back", "Not so."));
  },
  approve: (story) =>
    story.deal.steps.map(({ number, round }) => ifTaken(story, approveWork(story.deal, story.step(number), round))),
  reopen: (story, n) => ifTaken(story, requestChanges(story.deal, anyStep(story, n), "Once more.")),
  stop: (story, n) => ifTaken(story, stopStep(story.deal, anyStep(story, n), n % 3 ? nth(NAMES, n) : undefined)),
  finish: (story, n) =>
    ifTaken(story, takeVerdict(story.deal, { verdict: n % 9 ? (n % 2 ? "yes" : "not_yet") : "failed", note: "So." })),
  reply(story, n) {
    const sent = nth(story.left, n);
    if (sent) story.replyTo(sent.act);
  },
  lateWord(story, n) {
    const act = nth(story.left, n)?.act;
    if (act) story.does(takeResult(story.deal, act.id, n % 2 ? bounce(act.to[0]?.address ?? "") : { outcome: "done" }));
  },
  heldBack(story) {
    for (const { act } of attemptsUnderWay(story.deal)) {
      story.heldBack.add(story.left.findLast((one) => one.act.id === act.id)?.act);
      story.does(takeResult(story.deal, act.id, BUSY));
    }
  },
  move(story, n) {
    const contactId = nth(story.step(2).answer?.members ?? [], n)?.contactId ?? "";
    story.does(changeContact(story.deal, contactId, { emails: n % 5 ? [`moved-${n}@friends.test`] : [], phones: [] }));
  },
  settle(story, n) {
    const sent = nth(story.left, n);
    const step = sent && story.step(sent.step);
    if (step) ifTaken(story, settleDoubt(story.deal, step, { item: sent.act.item, went: n % 2 === 0 }, story.newId()));
  },
  fillSlot(story, n) {
    for (const { number, kind } of story.deal.steps) {
      const step = story.step(number);
      if (kind === "do") ifTaken(story, n % 3 ? giveValues(story.deal, step, {}, []) : couldNot(story.deal, step, {}));
      if (kind === "choose")
        ifTaken(story, choose(story.deal, step, [nth(offeredOptions(story.deal, step), n)?.key ?? ""]));
    }
  },
  add: (story, n) => story.deal.ending || story.add(nth(NAMES, n) ?? "", nth(NAMES, n >> 3) ?? ""),
  leaveOut(story, n) {
    const item = nth(story.count(3 + (n % 2)).items, n >> 1)?.member.key ?? "";
    ifTaken(story, leaveOut(story.deal, { item, undo: n % 3 === 0 }, story.newId));
  },
  writeMore(story, n) {
    const move = nth(
      optionalMoves(story.deal).filter(({ door }) => door !== "revise_plan"),
      n,
    );
    if (move)
      story.does(
        story.answerTo(move, move.door === "write_more" ? { after_days: n % 3, unless_reply: n % 2 === 0 } : {}),
      );
  },
  revise(story, n) {
    const of_step = nth([2, 3, firstReplaced(story.deal) - 1], n);
    const again = { verb: "emails", do_line: "Write again", repeats: { of_step } };
    const steps = [
      [],
      [again],
      [{ verb: "prepares", do_line: "Sum up" }, again],
      [{ ...again, only_if: { step: 3, outcome: "no_reply", after_days: 1 } }],
      [{ ...again, repeats: { cadence: "each_time", on: "reply", days: 3 } }],
    ];
    const form = { why: "The job changed.", steps: nth(steps, n >> 2), span_days: n % 7 ? null : 1 + (n % 40) };
    story.does(reviewRevision(story.deal, form, 0));
    if (n % 2) HAPPENINGS.decideRevision?.(story, n >> 1);
  },
  decideRevision(story, n) {
    const verdict = n % 4 ? "allow" : "decline";
    ifTaken(story, decideRevision(story.deal, { hash: story.deal.revision?.hash ?? "", verdict }));
  },
  turnDownAll: (story) =>
    story.taps(
      turnDownActs(
        story.deal,
        story.cards.map(({ act }) => act.id),
        "sent_back",
        "Not so.",
      ),
    ),
  endPermission: (story) => story.taps(withoutPermission(story.deal, "email")),
  wait: (story, n) => story.until(story.now + (nth([MINUTE, 11 * MINUTE, 7 * HOUR, DAY, 3 * DAY], n) ?? 0)),
  outage: (story, n) => story.outageUntil(story.now + (1 + (n % 60)) * HOUR),
};

const LIKELY = [
  "file",
  "fileAll",
  "fileAll",
  "allow",
  "allowAll",
  "allowAll",
  "wait",
  "wait",
  "reply",
  "file",
  "approve",
  "fillSlot",
];

export const anyHappenings = fc.array(fc.tuple(fc.constantFrom(...Object.keys(HAPPENINGS), ...LIKELY), fc.nat(999)), {
  minLength: 10,
  maxLength: 60,
});

export const happen = (story: Story, [name, n]: [string, number]) => HAPPENINGS[name]?.(story, n);

/** What the world answers to each attempt in turn, over and over. */
export const anyWorld = fc.array(fc.constantFrom("ok", "ok", "ok", "ok", "busy", "bounce", "account", "lost", "hang"), {
  minLength: 1,
  maxLength: 9,
});

export function worldOf(answers: string[]): Story["world"] {
  let attempts = 0;
  return (act) => {
    const results = {
      busy: BUSY,
      bounce: bounce(act.to[0]?.address ?? ""),
      account: SIGNED_OUT,
      lost: LOST,
      hang: null,
      ok: { outcome: "done" },
    };
    return results[nth(answers, attempts++) as keyof typeof results] as Result | null;
  };
}

export const SEEDED = { seed: Number(process.env.SEED ?? 2031), numRuns: Number(process.env.RUNS ?? 100) };

export const anySetting = fc.record({
  at: anyStart,
  timezone: anyZone,
  cap: fc.constantFrom(null, 2, 5),
  spanDays: fc.constantFrom(2, 30),
  practice: fc.constantFrom(false, false, false, true),
});

/** Plays any story, and calls `check` after everything that happens in it. `watch` sets up what the check needs. */
export function inAnyStory(watch: (story: Story) => (isLast: boolean) => void) {
  fc.assert(
    fc.property(
      anyPlan,
      anySetting,
      fc.integer({ min: 1, max: 7 }),
      anyWorld,
      anyHappenings,
      (plan, setting, people, world, happenings) => {
        const story = walk(plan, setting);
        story.world = worldOf(world);
        const check = watch(story);
        story.pick(...NAMES.slice(0, people));
        for (const happening of happenings) {
          happen(story, happening);
          check(happening === happenings.at(-1));
        }
      },
    ),
    SEEDED,
  );
}
