import { describe, expect, test } from "vitest";
import { advance } from "../../lib/core/walk/advance";
import { changeContact } from "../../lib/core/walk/decisions/change-contact";
import { afterRestore } from "../../lib/core/walk/decisions/restore";
import { requestChanges, takeVerdict } from "../../lib/core/walk/decisions/review";
import { addressHider } from "../../lib/core/walk/hide-addresses";
import { DAY } from "../../lib/core/walk/time";
import { BUSY, bounceOf, daily, emails, followUp, LOST, plain, SIGNED_OUT } from "./steps";
import { addressOf, codeOf, walk } from "./story";

const list = () => walk([emails({ pace: "all_at_once" })]).pick("Ana", "Ben");
const doors = (story) => story.moves.map(({ door }) => door);

describe("an item's own failure", () => {
  test("a new filing takes the contact's next address, and with none left only the skip is offered", () => {
    const story = walk([emails()]).pick("Ana").failing("Ana", bounceOf("Ana")).failing("Other", bounceOf("Other"));
    story
      .does(changeContact(story.deal, "Ana", { emails: [addressOf("Ana"), addressOf("Other")], phones: [] }))
      .sendAll();
    const form = story.move("propose_act");
    expect([story.sendAll().sentTo("Other").length, doors(story)]).toEqual([1, ["skip_repeat_item"]]);
    expect(codeOf(story.answerTo(form))).toBe("no_address");
  });

  test("a late bounce corrects a closed card, and its follow-up is not needed", () => {
    const story = walk([emails(), followUp(2, { after_days: 3 })])
      .pick("Ana", "Ben")
      .sendAll()
      .hears("Ben", bounceOf("Ben"));
    expect([story.line(3), story.step(3).skips.Ben.by, story.statuses(4)]).toEqual([
      "1 sent, 1 skipped",
      "bench",
      ["waiting", "not_needed"],
    ]);
  });

  test("one bounce from a letter to several does not send it to the others again", () => {
    const story = walk([plain("act", { tool: "email.send", reaches: "together" })])
      .pick("Ana", "Ben")
      .sendAll()
      .hears("Ben", bounceOf("Ben"));
    expect([story.line(3), story.step(3).acts[0].remarks]).toEqual([
      "1 sent",
      ["It did not reach everyone: no such user"],
    ]);
  });

  test("a busy server is tried for about an hour, and then the item is set aside", () => {
    const story = list().failing("Ana", BUSY).sendAll().after({ minutes: 55 });
    expect(story.statuses(3)).toEqual(["running", "done"]);
    expect(story.after({ minutes: 10 }).count(3).items[0].fault.kind).toBe("transient");
  });

  test("an invitation with no answer is set aside 7 days after its own send", () => {
    const story = list().failing("Ana", { outcome: "awaiting" }).sendAll().after({ days: 6 });
    expect([story.statuses(3)[0], story.after({ days: 1 }).statuses(3)[0]]).toEqual(["running", "set_aside"]);
  });

  test("word about an attempt that already failed changes nothing", () => {
    const story = list().failing("Ana", { outcome: "awaiting", providerRef: "first" }).sendAll();
    const overflow = { ...BUSY, providerRef: "first" };
    story
      .failing("Ana", { outcome: "done", providerRef: "second" })
      .hears("Ana", overflow)
      .after({ minutes: 1 })
      .hears("Ana", overflow);
    expect([story.after({ hours: 1 }).sentTo("Ana").length, story.line(3)]).toEqual([2, "2 sent"]);
  });
});

test("a host that takes 20 letters a minute gets all 200, and turns few away", () => {
  const story = walk([emails({ pace: "all_at_once" })]).pick(...Array.from({ length: 200 }, (_, n) => `Friend${n}`));
  const taken = new Map();
  story.world = () => {
    const minute = Math.floor(story.now / 60_000);
    taken.set(minute, (taken.get(minute) ?? 0) + 1);
    return taken.get(minute) > 20 ? { ...BUSY, retryAfterMs: 0 } : { outcome: "done" };
  };
  story.fileAll().sendAll();
  for (let minute = 0; minute < 10; minute++) story.after({ minutes: 1 });
  expect(story.line(3)).toBe("200 sent");
  expect(Math.max(...taken.values())).toBeLessThanOrEqual(20 + 16);
});

test("tries that were turned away for the pace leave a letter all of its others", () => {
  const story = list();
  const toAna = [...Array(8).fill({ ...BUSY, retryAfterMs: 0 }), BUSY, BUSY];
  story.world = (act) => (act.to[0].name === "Ana" && toAna.shift()) || { outcome: "done" };
  story.fileAll().sendAll();
  for (let minute = 0; minute < 80; minute++) story.after({ minutes: 1 });
  expect([toAna, story.line(3)]).toEqual([[], "2 sent"]);
});

describe("a dead account", () => {
  test("pauses the step for the person, who mends it with no new approval", () => {
    const story = list().failing("Ana", SIGNED_OUT).sendAll();
    expect([story.count(3).paused, story.turn, story.moves]).toEqual(["the password was refused", "person", []]);
    expect(story.failing("Ana", { outcome: "done" }).chooseAccounts().line(3)).toBe("2 sent");
  });

  test("is waited for for 7 days after the deal has ended", () => {
    const story = walk([daily(3)])
      .pick("Ana")
      .sendAll()
      .failing("Ana", SIGNED_OUT);
    story.taps(takeVerdict(story.deal, { verdict: "yes" })).after({ days: 7 });
    expect([story.step(3).status, story.after({ days: 1 }).line(3)]).toEqual(["running", "1 sent, 2 skipped"]);
  });
});

describe("in doubt", () => {
  test("an attempt with no result is unconfirmed after 10 minutes, holds up no other, and cannot be filed again", () => {
    const story = list().failing("Ana", null);
    const form = story.move("propose_act", "Ana");
    expect(story.sendAll().after({ minutes: 9 }).statuses(3)).toEqual(["running", "done"]);
    expect([doors(story.after({ minutes: 1 })), codeOf(story.answerTo(form))]).toEqual([
      ["skip_repeat_item"],
      "unconfirmed_send",
    ]);
  });

  test("a deal begins no more sends than an account's ceiling", () => {
    const names = Array.from({ length: 20 }, (_, index) => `Friend${index}`);
    const story = walk([emails({ pace: "all_at_once" })]).pick(...names);
    story.world = () => null;
    expect([story.sendAll().left.length, story.after({ minutes: 0.05 }).left.length]).toEqual([16, 16]);
  });

  test("only the person can reopen it, and a reply then withdraws the newer act", () => {
    const story = list().failing("Ana", LOST).sendAll().files("skip_repeat_item");
    story
      .taps(requestChanges(story.deal, story.step(3), "Try Ana again."))
      .fileAll()
      .reply("Ana");
    expect([story.line(3), story.cards, story.sentTo("Ana").length]).toEqual(["2 sent", [], 1]);
  });

  test("a contradicted item cannot be filed again even then", () => {
    const story = list().sendAll().hears("Ana", { outcome: "contradicted", reason: "it is there twice" });
    expect(doors(story.taps(requestChanges(story.deal, story.step(3), "Again.")))).toEqual(["skip_repeat_item"]);
  });

  test.each([
    [2.25, "running"],
    [2.5, "set_aside"],
  ])("a restore after %s days doubts the dates that have come in any time zone, and keeps the rest", (days, fourth) => {
    const story = walk([daily(5)])
      .pick("Ana")
      .sendAll();
    const backup = story.deal;
    story.deal = advance(backup, story.now + days * DAY);
    story.does(afterRestore(story.deal, backup));
    expect([story.statuses(3), story.left.length]).toEqual([["done", "set_aside", "set_aside", fourth, "running"], 1]);
  });
});

test("the agent sees a picked contact's address in no spelling, and other addresses as they are", () => {
  const story = walk([emails()]).pick("Ana");
  story.does(changeContact(story.deal, "Ana", { emails: ["ana@friends.test"], phones: ["+442079460958"] }));
  const text =
    "<ANA@Friends.test>, to=ana@friends.test, mailto:ana%40friends.test, (020) 7946-0958, or hello@cafe.test on 020 7946 0000";
  expect(addressHider(story.deal)(text)).toBe(
    "<(hidden)>, (hidden), mailto:(hidden), (hidden), or hello@cafe.test on 020 7946 0000",
  );
});

test.each(["ana.o%27neil%2Bx%40friends.test", "ana.o%2527neil%252bx%2540friends.test"])(
  "nor as %s in a link",
  (escaped) => {
    const story = walk([emails()]).pick("Ana");
    story.does(changeContact(story.deal, "Ana", { emails: ["ana.o'neil+x@friends.test"], phones: [] }));
    expect(addressHider(story.deal)(`https://a.test/?${escaped}&b`)).toBe("https://a.test/?(hidden)&b");
  },
);

test("nor the token in a link that a reply quotes", () => {
  expect(addressHider(walk([emails()]).deal)(`See /meet/${"3f".repeat(24)}.`)).toBe("See /meet/(hidden).");
});

test("after a restore, one more message whose day has not come is not in doubt, and waits for the person", () => {
  const story = walk([emails()]).pick("Ana").sendAll();
  const backup = story.does(story.moreTo(3, ["Ana"], { after_days: 4 })).allowAll().deal;
  expect(afterRestore(advance(backup, story.now + 5 * DAY), backup).steps[3].acts[0].failure.kind).toBe("unconfirmed");
  story.does(afterRestore(advance(backup, story.now), backup)).after({ days: 5 });
  expect([story.statuses(4), story.left.length]).toEqual([["running"], 1]);
});
