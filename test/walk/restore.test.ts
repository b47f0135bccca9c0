import fc from "fast-check";
import { expect, test } from "vitest";
import { advance } from "../../lib/core/walk/advance";
import { afterRestore } from "../../lib/core/walk/decisions/restore";
import { stopStep } from "../../lib/core/walk/decisions/stop-step";
import { HOUR } from "../../lib/core/walk/time";
import { anyStart, anyWorld, anyZone, happen, NAMES, SEEDED, worldOf } from "./any-story";
import { daily, emails } from "./steps";
import { walk } from "./story";

/** The items that left while `meanwhile` ran, and that a restore from before it would send again. */
function wouldGoAgain(story, meanwhile): string[] {
  const [backup, sentBefore] = [story.deal, story.left.length];
  meanwhile();
  const went = new Set(story.left.slice(sentBefore).map(({ act }) => act.item));
  const restored = afterRestore(advance(backup, story.now), backup);
  const allowed = restored.steps.flatMap(({ acts }) => acts.filter(({ state }) => state === "approved"));
  return allowed.map(({ item }) => item).filter((item) => went.has(item));
}

const anyJump = fc.integer({ min: 0, max: 40 }).map((hours) => hours * HOUR);

const anyCase = fc.record({
  step: fc.constantFrom(emails({ pace: "all_at_once" }), daily(4), daily(15, { cadence: "weekly" })),
  setting: fc.record({ at: anyStart, timezone: anyZone, cap: fc.constantFrom(null, 2, 3) }),
  world: anyWorld,
  before: fc.array(anyJump, { maxLength: 2 }),
  movesTo: anyZone,
  stops: fc.boolean(),
  since: anyJump,
});

test("what left after a backup is not sent again, though the person has travelled or stopped an item since", () => {
  fc.assert(
    fc.property(anyCase, ({ step, setting, world, before, movesTo, stops, since }) => {
      const story = walk([step], setting).pick(...NAMES.slice(0, 4));
      story.world = worldOf(world);
      story.sendAll();
      for (const jump of before) story.outageUntil(story.now + jump);
      const meanwhile = () => {
        happen(story, ["heldBack", 0]);
        const next = story.count(3).items.find(({ act }) => act?.state === "approved");
        if (stops && next) story.taps(stopStep(story.deal, story.step(3), next.member.key));
        story.under({ timezone: movesTo }).until(story.now + since);
      };
      expect(wouldGoAgain(story, meanwhile)).toEqual([]);
    }),
    SEEDED,
  );
});

test("nor is a letter that waited for a retry, and went at once to a new address", () => {
  const story = walk([emails()]).pick("Ana");
  story.world = worldOf(["busy", "ok"]);
  story.sendAll();
  const meanwhile = () => {
    happen(story, ["move", 1]);
    expect(story.allowAll().line(3)).toBe("1 sent");
  };
  expect(wouldGoAgain(story, meanwhile)).toEqual([]);
});

test("what a cap holds back until tomorrow is not put in doubt today", () => {
  const story = walk([emails({ pace: "all_at_once" })], { cap: 2 }).pick(...NAMES.slice(0, 4));
  const backup = story.sendAll().deal;
  story.after({ hours: 1 }).does(afterRestore(story.deal, backup));
  expect(story.statuses(3)).toEqual(["done", "done", "running", "running"]);
});
