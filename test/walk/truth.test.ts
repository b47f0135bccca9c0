import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { changeContact } from "../../lib/core/walk/decisions/change-contact";
import { afterRestore, carryOn } from "../../lib/core/walk/decisions/restore";
import { takeVerdict } from "../../lib/core/walk/decisions/review";
import { settleDoubt } from "../../lib/core/walk/decisions/settle-doubt";
import { stopStep } from "../../lib/core/walk/decisions/stop-step";
import { takeOptOuts } from "../../lib/core/walk/decisions/take-opt-out";
import { localDay } from "../../lib/core/walk/local-time";
import { dealStanding } from "../../lib/core/walk/standing/of-deal";
import { stepStanding } from "../../lib/core/walk/standing/of-step";
import { DAY, finishDate, HOUR, MINUTE } from "../../lib/core/walk/time";
import { waitsOnPerson } from "../../lib/core/walk/turn";
import { anyStart, anyZone, inAnyStory, NAMES, SEEDED } from "./any-story";
import { daily, emails, followUp, LOST, onReply, plain } from "./steps";
import { addressOf, codeOf, type Story, walk } from "./story";

const standingOf = (story: Story) => dealStanding(story.deal, story.forecast);
const many = (count: number) => Array.from({ length: count }, (_, index) => `Guest${index}`);

/** The day on which each act in one of these states is said to go. */
function daysSaid(story: Story, states: string[]): Map<string, number> {
  const { forecast, deal } = story;
  const said = deal.steps.flatMap((step) =>
    step.acts.flatMap((act) => {
      const at = states.includes(act.state) ? forecast(step, act.item)?.at : undefined;
      return at === undefined ? [] : [[act.id, localDay(deal.rules.timezone, at)] as const];
    }),
  );
  return new Map(said);
}

function expectToGoThen(story: Story, said: Map<string, number>) {
  const earlier = story.left.length;
  story.world = () => ({ outcome: "done" });
  story.after({ days: 60 });
  const went = new Map(
    story.left.slice(earlier).map(({ act, at }) => [act.id, localDay(story.deal.rules.timezone, at)]),
  );
  // An agent that runs out of time ends the deal, and with it every send.
  const end =
    story.deal.ending?.resolution === "ended" ? localDay(story.deal.rules.timezone, story.deal.ending.at) : Infinity;
  const kept = [...said].filter(([, day]) => day < end);
  expect(kept.map(([id]) => [id, went.get(id)])).toEqual(kept);
}

describe("what is said to go on a day goes on that day", () => {
  test("in any story, once it is allowed", () => {
    inAnyStory((story) => (isLast) => isLast && expectToGoThen(story, daysSaid(story, ["approved"])));
  });

  test("on a card before its Allow, beside a schedule that shares the cap", () => {
    const anyList = fc.constantFrom(
      emails({ pace: "all_at_once" }),
      emails(),
      daily(3),
      daily(15, { cadence: "weekly" }),
    );
    const sizes = fc.record({
      cap: fc.integer({ min: 1, max: 5 }),
      people: fc.integer({ min: 1, max: 7 }),
      hours: fc.nat(60),
    });
    fc.assert(
      fc.property(anyZone, anyStart, anyList, sizes, (timezone, at, list, { cap, people, hours }) => {
        const story = walk([daily(2, { at: "12:00" }), list], { at, timezone, cap }).pick(...many(people));
        story.sendAll().after({ hours }).fileAll();
        const said = daysSaid(story, ["held"]);
        expect(said.size).toBeGreaterThanOrEqual(people);
        const earlier = story.left.length;
        story.allowAll().after({ days: 60 });
        const went = story.left.slice(earlier).filter(({ act }) => said.has(act.id));
        expect(new Map(went.map(({ act, at }) => [act.id, localDay(timezone, at)]))).toEqual(said);
      }),
      SEEDED,
    );
  });

  test("the line and the finish say what is still to go", () => {
    const story = walk([emails({ pace: "all_at_once" })], { cap: 5 })
      .pick(...many(13))
      .sendAll();
    expect(story.line(3)).toBe("5 of 13 sent · 5 go tomorrow, 3 later");
    expect(standingOf(story)).toMatchObject({
      says: "The agent’s part is done, and waits for your verdict",
      why: expect.stringMatching(/^8 things that you allowed are still to go, the last on Wednesday,? 8 January\.$/),
    });
  });
});

test("a deal says that it waits on the person just when it does, and names no time that has passed", () => {
  inAnyStory((story) => () => {
    const { deal, forecast } = story;
    expect(standingOf(story).tone === "you").toBe(waitsOnPerson(deal));
    const all = deal.steps.flatMap((step) => [stepStanding(deal, step, forecast), ...story.standing(step.number)]);
    for (const { says, why, next } of [standingOf(story), ...all]) {
      expect(`${says} ${why ?? ""}`).not.toMatch(/undefined|null|the person/i);
      expect(next?.at ?? Infinity).toBeGreaterThan(story.now);
    }
  });
});

describe("a pause", () => {
  /** Both sides do at once whatever they can, until this instant. */
  function attend(story: Story, end: number): Story {
    while (story.now < end && !story.deal.ending) {
      for (let round = 0; round < 9 && (story.moves.length || story.cards.length); round++) story.sendAll();
      story.until(Math.min(end, story.now + 3 * HOUR));
    }
    return story;
  }
  const sendsOf = (story: Story) =>
    story.left.map(({ step, act }) => `${step} ${act.to[0]?.name} ${act.item.match(/^\d+:/)}`).sort();

  const anyTimedPlan = fc.constantFrom(
    [daily(4, { pace: "after_each" })],
    [daily(3)],
    [daily(8, { cadence: "weekly" })],
    [emails(), followUp(2, { after_days: 2 })],
    [emails(), onReply({ days: 3 })],
    [emails(), onReply({ days: 3, pace: "after_each" })],
  );
  const anyPause = fc.record({
    after: fc.nat(4 * 1440),
    length: fc.nat(9 * 1440),
    off: fc.constantFrom({ repeatsOn: false }, { sendingPaused: true }),
  });

  test("begun at any instant, for any length, leaves a deal with the same sends", () => {
    fc.assert(
      fc.property(anyZone, anyStart, anyTimedPlan, anyPause, (timezone, at, plan, { after, length, off }) => {
        const begun = () => {
          const story = walk(plan, { at, timezone, spanDays: 6 }).pick("Ana").sendAll().sendAll();
          return plan.length > 1 && plan[1].repeats.on ? story.reply("Ana") : story;
        };
        const paused = attend(begun(), at + after * MINUTE).under(off);
        paused.after({ minutes: length }).under({ repeatsOn: true, sendingPaused: false });
        expect(sendsOf(attend(paused, paused.now + 9 * DAY))).toEqual(sendsOf(attend(begun(), at + 12 * DAY)));
      }),
      { ...SEEDED, numRuns: SEEDED.numRuns / 2 },
    );
  });

  test("moves the dates and the finish date by its length, and names no time meanwhile", () => {
    const story = walk([daily(8, { cadence: "weekly" })])
      .pick("Ana")
      .sendAll()
      .after({ hours: 1 });
    const finish = finishDate(story.deal);
    story.under({ repeatsOn: false }).after({ days: 2 });
    expect(story.standing(3)[1]).toMatchObject({ says: "Paused by the operator", next: null });
    story.under({ repeatsOn: true }).after({ days: 9 });
    expect([story.left[1].at - story.left[0].at, finishDate(story.deal) - finish]).toEqual([9 * DAY, 2 * DAY]);
  });

  test("a reply that comes meanwhile is answered afterwards", () => {
    const story = walk([emails(), onReply({ days: 2 })])
      .pick("Ana")
      .sendAll()
      .sendAll();
    story.under({ repeatsOn: false }).after({ days: 5 }).reply("Ana");
    expect([story.left.length, story.under({ repeatsOn: true }).left.length]).toEqual([1, 2]);
  });
});

describe("after a restore", () => {
  function restored() {
    const story = walk([daily(3)])
      .pick("Ana")
      .sendAll();
    return story.does(afterRestore(story.deal, story.deal)).after({ days: 2 });
  }

  test("what was allowed for later waits for the person", () => {
    const story = restored();
    expect([story.left.length, standingOf(story).says]).toEqual([1, "Say whether to carry on"]);
    expect(story.taps(carryOn(story.deal)).after({ days: 2 }).line(3)).toBe("3 sent");
  });

  test("and is stopped if they never say", () => {
    const story = restored().after({ days: 30 });
    expect([story.left.length, story.line(3)]).toEqual([1, "1 sent, 2 stopped"]);
  });
});

describe("something that may have gone", () => {
  function skipped() {
    const story = walk([emails()]).failing("Ana", LOST).pick("Ana").sendAll().files("skip_repeat_item");
    const settle = (went: boolean) =>
      story.taps(settleDoubt(story.deal, story.step(3), { item: "Ana", went }, story.newId()));
    return { story, settle };
  }

  test("is done if the person says that it went, even after the agent's skip", () => {
    expect(skipped().settle(true).line(3)).toBe("1 sent");
  });

  test("is no longer said to, once they have said that it did not and stopped its card", () => {
    const { story, settle } = skipped();
    settle(false).taps(stopStep(story.deal, story.step(3)));
    expect(story.standing(3)[0].says).toBe("Stopped");
  });

  test("comes back as one card if they say that it did not, however often they say so", () => {
    const { story, settle } = skipped();
    settle(false);
    expect([settle(false).cards.length, story.step(4).status, story.left.length]).toEqual([1, "upcoming", 1]);
    expect(story.hears("Ana", { outcome: "done" }).cards).toEqual([]);
  });
});

test("somebody who has opted out gets no card, and their row says why", () => {
  const story = walk([emails(), followUp(2, { outcome: "done" })]).pick("Ana", "Ben");
  story.does(takeOptOuts(story.deal, { [`email ${addressOf("Ana")}`]: "they unsubscribed" }));
  expect(story.moves.map(({ door, item }) => `${door} ${item.label}`)).toEqual([
    "skip_repeat_item Ana",
    "propose_act Ben",
  ]);
  expect(story.standing(3)[0].why).toBe("They unsubscribed.");
  story.sendAll().does(takeOptOuts(story.deal, { [`email ${addressOf("Ben")}`]: "they unsubscribed" }));
  expect(story.standing(3)[1].says).toBe("Sent, and they want no more");
});

test("a waiting card follows its contact's new name and new first address", () => {
  const story = walk([emails()]).pick(NAMES[0]).fileAll();
  const emailsNow = ["new@friends.test", addressOf("Ana")];
  story.does(changeContact(story.deal, "Ana", { name: "Anna", emails: emailsNow, phones: [] }));
  expect(story.cards[0].act.to).toMatchObject([{ name: "Anna", address: "new@friends.test" }]);
});

test("a time that has passed is refused, and takes its card back if it passes later", () => {
  const story = walk([{ ...emails(), terms: { tool: "meeting.invite" } }]).pick("Ana");
  const at = (time: string) => ({ duration_min: 30, times: [time, "2031-02-01T10:00:00Z"] });
  expect(codeOf(story.answerTo(story.move("propose_act"), at("2031-01-06T09:00:00Z")))).toBe("invalid_body");
  story.files("propose_act", "Ana", at("2031-01-07T09:00:00Z")).chooseAccounts().after({ days: 1 });
  expect([story.cards, story.standing(3)[0].why, story.turn]).toEqual([[], "Its time has passed.", "agent"]);
});

test("a Yes leaves an answer's card with the person, and a later reply waits on them", () => {
  const story = walk([emails(), plain("wait", { wait: { days: 1 } })])
    .pick("Ana", "Ben")
    .sendAll()
    .after({ days: 1 });
  story
    .reply("Ana")
    .fileAll()
    .taps(takeVerdict(story.deal, { verdict: "yes" }));
  expect([standingOf(story).tone, waitsOnPerson(story.allowAll().deal)]).toEqual(["you", false]);
  expect(standingOf(story.reply("Ben")).says).toBe("A reply waits for your answer");
});
