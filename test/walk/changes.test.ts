import { describe, expect, test } from "vitest";
import { agentMs } from "../../lib/core/walk/agent-time";
import { addPeople } from "../../lib/core/walk/decisions/add-people";
import { couldNot, giveValues } from "../../lib/core/walk/decisions/fill-slot";
import { requestChanges, takeVerdict } from "../../lib/core/walk/decisions/review";
import { takeOptOuts } from "../../lib/core/walk/decisions/take-opt-out";
import { turnDownAct, turnDownActs } from "../../lib/core/walk/decisions/turn-down-act";
import { personSaid } from "../../lib/core/walk/situation";
import { DAY, HOUR } from "../../lib/core/walk/time";
import { bounceOf, daily, each, emails, finds, followUp, LOST, plain } from "./steps";
import { addressOf, cardOf, codeOf, personNamed, Story, walk } from "./story";

const mails = (story: Story, ...names: string[]) => names.map((name) => story.sentTo(name).length);
const invited = (...later) =>
  walk([emails({ pace: "all_at_once" }), ...later])
    .pick("Ana", "Ben")
    .sendAll();

describe("one more message", () => {
  test("is a step before the finish, on each item's thread, and the finish waits for it", () => {
    const story = invited();
    const finish = story.step(4).id;
    story.does(story.moreTo(3, ["Ana"]));
    expect([story.statuses(4), story.step(5).id, story.step(5).status]).toEqual([["held"], finish, "upcoming"]);
    const [first, second] = story
      .allowAll()
      .sentTo("Ana")
      .map(({ act }) => act);
    expect([second.subject, second.thread.references]).toEqual([`Re: ${first.subject}`, [`<${first.id}@bench.test>`]]);
    expect([story.line(4), story.step(5).status]).toEqual(["1 sent", "open"]);
  });

  test("written before the first has gone, it counts its days from that send and finds its thread", () => {
    const story = walk([emails({ pace: "all_at_once" })], { cap: 1 })
      .pick("Ana", "Ben")
      .fileAll();
    story.does(story.moreTo(3, ["Ben"], { after_days: 2 }));
    const said = story.forecast(story.step(4), "Ben").at;
    const [first, second] = story.allowAll().after({ days: 5 }).sentTo("Ben");
    expect([second.at - first.at, second.at, second.act.thread.references]).toEqual([
      2 * DAY,
      said,
      [`<${first.act.id}@bench.test>`],
    ]);
  });

  test("is not needed after a reply, if so asked, or where the first ends unsent", () => {
    const story = walk([emails()]).failing("Cy", bounceOf("Cy")).pick("Ana", "Ben", "Cy").fileAll();
    story.does(story.moreTo(3, ["Ana", "Ben", "Cy"], { after_days: 4, unless_reply: true })).allowAll();
    story.files("skip_repeat_item").after({ hours: 1 }).reply("Ana").files("dismiss_reply").after({ days: 4 });
    expect(story.standing(4).map(({ why }) => why)).toEqual(["A reply came.", null, "The first message did not go."]);
    expect(mails(story, "Ana", "Ben", "Cy")).toEqual([1, 2, 1]);
  });

  test("is refused for somebody who was left out, has opted out, or whose message may have gone", () => {
    const story = walk([emails()]).failing("Cy", LOST).pick("Ana", "Ben", "Cy").sendAll().leaveOut("Ana");
    story.does(takeOptOuts(story.deal, { [`email ${addressOf("Ben")}`]: "they unsubscribed" }));
    const codes = ["Ana", "Ben", "Cy", "Di"].map((name) => codeOf(story.moreTo(3, [name])));
    expect(codes).toEqual(["left_out", "no_address", "unconfirmed_send", "not_found"]);
  });

  test("Deny stops an item for good", () => {
    const story = invited();
    story.does(story.moreTo(3, ["Ana"])).taps(turnDownAct(story.deal, story.cards[0].act.id, "denied", "No."));
    expect([story.line(4), story.moves]).toEqual(["1 stopped", []]);
  });

  test("stops no clock of an agent that owes other work", () => {
    const story = invited(plain("work"));
    story.does(story.moreTo(3, ["Ana"])).after({ hours: 5 });
    expect([story.turn, agentMs(story.deal)]).toEqual(["person", 5 * HOUR]);
    story.files("submit_step_outcome").after({ hours: 5 });
    expect(agentMs(story.deal)).toBe(5 * HOUR);
  });

  test("the person can give their verdict instead", () => {
    const story = invited();
    story.does(story.moreTo(3, ["Ana"])).taps(takeVerdict(story.deal, { verdict: "yes" }));
    expect([story.deal.ending.resolution, story.line(4), mails(story, "Ana")]).toEqual(["delivered", "1 stopped", [1]]);
  });

  test("the person's own goes at their tap, and once however often they tap", () => {
    const story = invited();
    const acts = [{ repeat_item: "Ana", body_text: "See [the link] I sent." }];
    story.taps(story.moreTo(3, [], { acts }, "person")).taps(story.moreTo(3, [], { acts }, "person"));
    expect([mails(story, "Ana"), story.deal.steps.length]).toEqual([[2], 5]);
  });

  test.each([
    ["text.send", "text.send"],
    ["call.converse", "call.place"],
    ["meeting.invite", "email.send"],
  ])("after %s it goes by %s", (tool, then) => {
    const story = walk([each(tool)])
      .pick("Ana")
      .sendAll();
    story.does(story.moreTo(3, ["Ana"])).allowAll();
    expect(story.left.map(({ act }) => act.tool)).toEqual([tool, then]);
  });

  test("it reaches one of those who got a letter together", () => {
    const story = walk([plain("act", { tool: "email.send", reaches: "together" })])
      .pick("Ana", "Ben")
      .sendAll();
    story.does(story.moreTo(3, ["Ben"])).allowAll();
    expect([mails(story, "Ana", "Ben"), story.left[1].act.thread.references.length]).toEqual([[1, 2], 1]);
  });
});

describe("the list", () => {
  test("somebody who is added goes through every loop in order, and nobody else does again", () => {
    const story = invited(emails({ of_step: 2 }))
      .sendAll()
      .add("Ana", "Cy");
    expect([story.statuses(3), story.statuses(4)]).toEqual([
      ["done", "done", "open"],
      ["done", "done", "waiting"],
    ]);
    expect([story.sendAll().sendAll().line(4), mails(story, "Ana", "Cy")]).toEqual(["3 sent", [2, 2]]);
  });

  test("a schedule gives them the dates to come, at its own hour", () => {
    const story = walk([daily(4)])
      .pick("Ana")
      .sendAll()
      .after({ days: 1, hours: 3 })
      .add("Ben")
      .sendAll()
      .after({ days: 4 });
    const times = (name: string) => story.sentTo(name).map(({ at }) => at);
    expect(times("Ben")).toEqual(times("Ana").slice(2));
  });

  test("somebody who is left out is stopped on steps still to come, until it is undone", () => {
    const story = invited(followUp(2, { after_days: 2 }))
      .leaveOut("Ana")
      .after({ days: 2 });
    expect(story.statuses(4)).toEqual(["stopped", "open"]);
    expect(story.leaveOut("Ana", true).statuses(4)).toEqual(["open", "open"]);
    expect(story.fileAll().leaveOut("Ana").leaveOut("Ana", true).statuses(4)).toEqual(["held", "held"]);
    expect(story.leaveOut("Ana").allowAll().leaveOut("Ana", true).line(4)).toBe("1 sent, 1 stopped");
  });

  test("and is taken off a letter to everybody, which is allowed afresh", () => {
    const story = walk([plain("act", { tool: "email.send", reaches: "together" })], { cap: 0 })
      .pick("Ana", "Ben")
      .sendAll();
    expect(story.leaveOut("Ana").cards[0].act.to.map(({ name }) => name)).toEqual(["Ben"]);
  });

  test("many cards go back with one note, or none does", () => {
    const story = walk([emails({ pace: "all_at_once" })])
      .pick("Ana", "Ben")
      .fileAll();
    const ids = story.cards.map(({ act }) => act.id);
    expect(codeOf(turnDownActs(story.deal, [...ids, "other"], "sent_back", "Typo."))).toBe("not_found");
    expect(story.taps(turnDownActs(story.deal, ids, "sent_back", "Typo.")).statuses(3)).toEqual([
      "set_aside",
      "set_aside",
    ]);
  });
});

describe("a change flows down", () => {
  const found = (...later) => new Story([finds, ...later], {}).handOver(cardOf("Alpha"), cardOf("Beta", { owes: 1 }));
  const sentBack = (story: Story, number = 2) =>
    story.taps(requestChanges(story.deal, story.step(number), "Others, please."));

  test("cards that rest on a list are kept back while it is done again", () => {
    const story = sentBack(found(emails({ of_step: 1 })).fileAll());
    expect([story.turn, story.cards, story.statuses(3)]).toEqual(["agent", [], ["waiting", "waiting"]]);
    story.handOver(cardOf("Beta", { owes: 2 }), cardOf("Gamma"));
    expect(story.statuses(3)).toEqual(["not_needed", "open", "open"]);
  });

  test("a card that changed is still one item, and a new one opens a closed loop", () => {
    const story = sentBack(found(emails({ of_step: 1 })).sendAll());
    story.handOver(
      { ...cardOf("Alpha"), name: "Alpha Ltd" },
      { name: "Beta", email: "new@friends.test" },
      cardOf("Gamma"),
    );
    expect([story.sendAll().line(3), story.left.length]).toEqual(["3 sent", 3]);
  });

  test("a choice whose pick is gone opens again, and what follows it waits", () => {
    const story = found(plain("choose", { of_step: 1 }), emails({ of_step: 2 }))
      .choose(3, "Alpha")
      .fileAll();
    sentBack(story).handOver(cardOf("Beta"), cardOf("Gamma"));
    expect([story.step(3).status, story.cards]).toEqual(["open", []]);
    expect([story.choose(3, "Gamma").sendAll().line(4), mails(story, "Alpha", "Gamma")]).toEqual([
      "1 sent, 1 not needed",
      [0, 1],
    ]);
  });

  test("the ones that were not chosen are written to", () => {
    const story = found(plain("choose", { of_step: 1 }), emails({ of_step: 1 }, { step: 2, outcome: "not_chosen" }));
    expect(mails(story.choose(3, "Beta").sendAll(), "Alpha", "Beta")).toEqual([1, 0]);
  });

  test("None of these sends the cards back", () => {
    const story = sentBack(found(plain("choose", { of_step: 1 })), 3);
    expect([story.turn, story.step(2).changeRequest]).toEqual(["agent", "Others, please."]);
    expect(story.handOver(cardOf("Gamma")).choose(3, "Gamma").step(4).status).toBe("open");
  });

  test("or the plan's own options, for the agent to offer others", () => {
    const story = sentBack(new Story([plain("choose", { options: ["Red", "Blue"] })], {}));
    story.files("submit_step_outcome", undefined, { options: ["Green"] }).choose(2, "Green");
    expect(personSaid(story.deal).choice).toBe("Green");
  });
});

describe("a way out of every slot", () => {
  test("an optional ask may be left empty, and a file ask takes many", () => {
    const asks = [
      { name: "diet", label: "Diet", kind: "text", optional: true },
      { name: "papers", label: "Papers", kind: "file", many: true },
    ];
    const story = new Story([plain("give", { asks })], {});
    story.taps(giveValues(story.deal, story.step(2), { values: { papers: ["a", "b"] } }, ["a", "b"]));
    expect(personSaid(story.deal)).toMatchObject({ diet: null, papers: ["a", "b"] });
  });

  test("a DO step that could not be done is not_done", () => {
    const story = new Story([plain("do"), plain("work", {}, { step: 1, outcome: "not_done" })], {});
    expect([story.taps(couldNot(story.deal, story.step(2), {})).line(2), story.turn]).toEqual(["1 skipped", "agent"]);
  });
});

test("a weekly schedule keeps its weekday, and one late send moves no later week", () => {
  const story = walk([daily(21, { cadence: "weekly", weekday: "friday" })])
    .pick("Ana")
    .sendAll();
  story.until("2031-01-16T10:00Z").outageUntil("2031-01-19T12:00Z").after({ days: 14 });
  expect(story.left.map(({ at }) => new Date(at).toISOString().slice(5, 10))).toEqual(["01-10", "01-19", "01-24"]);
});

test("a second tap writes to nobody twice, though one of the first tap's letters failed or may have gone", () => {
  const failed = { outcome: "failed", kind: "item", reason: "refused" };
  for (const [names, result] of [
    [["Ana", "Ben"], failed],
    [["Ben"], { outcome: "unconfirmed", reason: "no word" }],
  ]) {
    const story = walk([emails()]).pick("Ana", "Ben").sendAll().failing("Ben", result);
    const acts = names.map((repeat_item) => ({ repeat_item, body_text: "We have moved." }));
    for (const _ of [1, 2]) story.taps(story.moreTo(3, [], { acts }, "person"));
    expect(story.left).toHaveLength(2 + names.length);
  }
});

test("a message for all that is said again after somebody was added goes only to them", () => {
  const story = walk([emails({ pace: "all_at_once" })])
    .pick("Ana", "Ben")
    .sendAll();
  const sayAgain = () => story.does(story.moreTo(3, [], { acts: [{ for_all: true, body_text: "Saturday." }] }));
  sayAgain().allowAll();
  story.taps(addPeople(story.deal, story.step(2), [personNamed("Cy")], "contact_ids")).sendAll();
  sayAgain();
  sayAgain();
  expect(story.cards.map(({ act }) => act.to[0].name)).toEqual(["Cy"]);
});
