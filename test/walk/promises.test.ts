import fc from "fast-check";
import { expect, test } from "vitest";
import { faceHash, isAnswer } from "../../lib/core/walk/act";
import { advance, wakeAt } from "../../lib/core/walk/advance";
import { STATUSES } from "../../lib/core/walk/item";
import { localDay, localMinute } from "../../lib/core/walk/local-time";
import { isEachTime } from "../../lib/core/walk/step";
import { DAY, HOUR } from "../../lib/core/walk/time";
import {
  anyHappenings,
  anyPlan,
  anySetting,
  anyStart,
  anyWorld,
  anyZone,
  happen,
  inAnyStory,
  SEEDED,
  worldOf,
} from "./any-story";
import { daily } from "./steps";
import { walk } from "./story";

test("the nine statuses sum to the list, and a closed step has nothing left", () => {
  inAnyStory((story) => () => {
    for (const { number, status, kind } of story.deal.steps) {
      const { counts, items } = story.count(number);
      expect(STATUSES.reduce((sum, one) => sum + counts[one], 0)).toBe(items.length);
      if (status === "closed" && kind !== "finish") expect(counts.left).toBe(0);
    }
  });
});

test("an agent with the ball has a move, and no live deal is without a wake-up", () => {
  inAnyStory((story) => () => {
    if (story.turn === "agent") expect(story.moves).not.toEqual([]);
    if (!story.deal.ending) expect(wakeAt(story.deal)).not.toBeNull();
  });
});

test("left alone, every deal ends and every step that opened closes", () => {
  inAnyStory((story) => (isLast) => {
    if (!isLast) return;
    const later = Object.assign(walk([]), { deal: story.deal, world: () => ({ outcome: "done" }) }).after({
      days: 120,
    });
    expect([later.turn, wakeAt(later.deal)]).toEqual([null, null]);
    expect(later.deal.steps.filter(({ status }) => status === "open" || status === "running")).toEqual([]);
  });
});

test("nothing leaves that the person did not allow with that very face", () => {
  inAnyStory((story) => {
    const faceOf = ({ wordsHash, subject, to }) => JSON.stringify([wordsHash, subject, to]);
    const allowed = new Map<string, string>();
    const standing = new Set<string>();
    const { allow, world } = story;
    story.allow = (...cards) => {
      for (const { act } of cards) allowed.set(act.id, faceOf(act));
      for (const { act, step } of cards) if (isEachTime(step)) standing.add(act.wordsHash);
      return allow(...cards);
    };
    story.world = (act) => {
      if (act.by === "bench" && !allowed.has(act.id)) expect(standing).toContain(act.wordsHash);
      else expect(allowed.get(act.id)).toBe(faceOf(act));
      expect(act.approval?.hash).toBe(faceHash(story.deal, act));
      expect(["failed", "ended"]).not.toContain(story.deal.ending?.resolution);
      return world(act);
    };
    return () => {};
  });
});

test("no item reaches anybody twice, unless the person reopened one that was in doubt", () => {
  inAnyStory((story) => {
    const mayHaveArrived = new Map();
    const { world } = story;
    story.world = (act) => {
      const step = story.left.at(-1)?.step ?? 0;
      const key = `${step} ${act.item}`;
      const last = mayHaveArrived.get(key);
      const earlier = story.heldBack.has(last) ? undefined : story.step(step).acts.find(({ id }) => id === last?.id);
      const wasReopened =
        earlier?.failure?.kind === "unconfirmed" &&
        earlier.id !== act.id &&
        (story.step(step).round > 0 ||
          story.deal.edges.some(
            ({ type, data }) => type === "doubt_settled" && data.act_id === earlier.id && !data.went,
          ));
      // A bounce is the world's own word that the earlier one did not arrive.
      if (earlier) expect(wasReopened || earlier.failure?.kind === "item", `${key} went twice`).toBe(true);
      const result = world(act);
      if (result?.outcome !== "failed") mayHaveArrived.set(key, act);
      return result;
    };
    return () => {};
  });
});

test("nobody who was left out is written to", () => {
  inAnyStory((story) => {
    const { world } = story;
    story.world = (act) => {
      if (act.update) return world(act);
      const keys = [act.item.replace(/^(\d+:)+/, ""), ...act.to.map(({ contactId }) => contactId)];
      expect(story.deal.leftOut.filter((key) => keys.includes(key))).toEqual([]);
      return world(act);
    };
    return () => {};
  });
});

test("no calendar day goes over the cap", () => {
  inAnyStory((story) => () => {
    const { timezone, caps } = story.deal.rules;
    const counted = story.left.filter(
      ({ act, step }) =>
        act.channel === "email" && !isAnswer(act) && act.by !== "bench" && !isEachTime(story.step(step)),
    );
    for (const day of new Set(counted.map(({ at }) => localDay(timezone, at)))) {
      const acts = new Set(counted.filter(({ at }) => localDay(timezone, at) === day).map(({ act }) => act.id));
      expect(acts.size).toBeLessThanOrEqual(caps.email ?? Number.POSITIVE_INFINITY);
    }
  });
});

test("a deal ends up the same whether it is woken twice every few hours, or only once at the end", () => {
  fc.assert(
    fc.property(anyPlan, anySetting, anyWorld, anyHappenings, (plan, setting, world, happenings) => {
      const story = walk(plan, setting).pick("Ana", "Ben");
      story.world = worldOf(world);
      for (const happening of happenings.slice(0, 12)) happen(story, happening);
      const end = story.now + 16 * DAY;
      // A copy has no memory of when it next changes, as in a second worker that has just loaded it.
      let often = story.deal;
      for (let now = story.now; now <= end; now += 4 * HOUR) often = advance({ ...advance(often, now) }, now);
      expect(often).toEqual(advance(structuredClone(story.deal), end));
    }),
    SEEDED,
  );
});

test("a schedule sends exactly once a date, at one local time, in any zone and across any clock change", () => {
  fc.assert(
    fc.property(anyZone, anyStart, fc.constantFrom(undefined, "00:00", "02:30", "23:59"), (timezone, at, planned) => {
      const story = walk([daily(9, { at: planned })], { at, timezone })
        .pick("Ana", "Ben")
        .sendAll()
        .after({ days: 11 });
      const times = story.sentTo("Ben").map((sent) => sent.at);
      const days = times.map((time) => localDay(timezone, time));
      expect(days).toEqual(Array.from({ length: 9 }, (_, index) => days[0] + index));
      if (!planned) expect(new Set(times.map((time) => localMinute(timezone, time))).size).toBe(1);
    }),
    SEEDED,
  );
});

test("whatever the outages, every date goes, and nobody gets two on one day", () => {
  fc.assert(
    fc.property(
      anyZone,
      anyStart,
      fc.array(fc.tuple(fc.nat(40), fc.nat(80)), { maxLength: 5 }),
      (timezone, at, spells) => {
        const story = walk([daily(6)], { at, timezone, cap: 1 })
          .pick("Ana", "Ben")
          .sendAll();
        for (const [up, down] of spells) story.after({ hours: up }).outageUntil(story.now + down * HOUR);
        story.after({ days: 20 });
        for (const name of ["Ana", "Ben"]) {
          const sent = story.sentTo(name);
          expect(sent.map(({ act }) => act.item)).toEqual([1, 2, 3, 4, 5, 6].map((day) => `${day}:${name}`));
          expect(new Set(sent.map((one) => localDay(timezone, one.at))).size).toBe(6);
        }
      },
    ),
    SEEDED,
  );
});
