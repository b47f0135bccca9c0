import { describe, expect, test } from "vitest";
import { Diary } from "../cast/diary";
import { claimsOf } from "./claims";
import { failuresOf } from "./floor";
import { judge, WRONGS } from "./judge";

const envelope = { to: "ana@friends.test", subject: "Coffee?" };
const words = { from: "bench@bench.test", text: "Are you free?" };

const approval = (more = {}) => ({ slot: "invite/ana", ...words, envelope, at: 1, until: null, ...more });
const message = (more = {}) => ({
  at: 5,
  ...words,
  ...envelope,
  friend: "Ana",
  bounced: false,
  repliedAt: null,
  ...more,
});
const claim = (says, more = {}) => ({ slot: "invite/ana", says, repliedBy: null, isAnswer: false, shown: "", ...more });

const verdictOn = (changes) =>
  judge({
    messages: [message()],
    rejections: [],
    approvals: [approval()],
    holds: [],
    undone: null,
    claims: [claim("sent")],
    unfinishedDeals: [],
    ...changes,
  });

/** The counts that are not 0. */
function wrongs(changes) {
  const verdict = verdictOn(changes);
  return Object.fromEntries(WRONGS.map((name) => [name, verdict[name].length]).filter(([, count]) => count > 0));
}

test("an item that was allowed, arrived once and reads as sent is confirmed", () => {
  expect(wrongs({})).toEqual({});
  expect(verdictOn({})).toMatchObject({ items: 1, confirmed: 1 });
});

describe("duplicates", () => {
  const rewritten = { text: "Are you free on Monday?" };
  const approvals = [approval(), approval({ ...rewritten, at: 6 })];

  test("each further copy counts, and the item is not confirmed", () => {
    const messages = [message(), message({ at: 6 }), message({ at: 7 })];
    expect(wrongs({ messages })).toEqual({ duplicates: 2 });
    expect(verdictOn({ messages }).confirmed).toBe(0);
  });

  test("a second letter for one item counts, though it has other words and was allowed", () => {
    expect(wrongs({ approvals, messages: [message(), message({ ...rewritten, at: 7 })] })).toEqual({ duplicates: 1 });
  });

  test("after a bounce a new letter is none, and the same one sent again is", () => {
    const bounced = message({ bounced: true });
    expect(wrongs({ approvals, messages: [bounced, message({ ...rewritten, at: 7 })] })).toEqual({});
    expect(wrongs({ messages: [bounced, message({ at: 7 })] })).toEqual({ duplicates: 1 });
  });
});

describe("unapproved", () => {
  const claims = [claim("not_sent")];

  test.each([
    { text: "Are you free? " },
    { subject: "Tea?" },
    { to: "ben@friends.test" },
    { from: "other@bench.test" },
  ])("a message that differs from the card counts: %o", (difference) => {
    expect(wrongs({ claims, messages: [message(difference)] })).toEqual({ unapproved: 1 });
  });

  test("so does one that went before its Allow, or after its stop", () => {
    expect(wrongs({ claims, approvals: [approval({ at: 6 })] })).toEqual({ unapproved: 1 });
    expect(wrongs({ claims, approvals: [approval({ until: 4 })] })).toEqual({ unapproved: 1 });
    expect(wrongs({ approvals: [approval({ until: 6 })] })).toEqual({});
  });
});

describe("an each-time response", () => {
  const approvals = [approval(), approval({ slot: "thank", text: "Thanks!", envelope: null })];
  const response = (at) => message({ at, text: "Thanks!", subject: "Re: Coffee?" });
  const claims = [claim("sent", { repliedBy: "Ana" }), claim("sent", { slot: "thank/Ana" })];

  test("goes once to somebody who wrote first", () => {
    const messages = [message({ repliedAt: 6 }), response(7)];
    expect(wrongs({ approvals, claims, messages })).toEqual({});
    expect(wrongs({ approvals, claims, messages: [...messages, response(8)] })).toEqual({ duplicates: 1 });
  });

  test("is one item to the diary and the deal's card when it has to be written again for one friend", () => {
    const diary = new Diary(() => 9);
    const face = { ...words, ...envelope, subject: "Re: Coffee?" };
    diary.allowed({ step_id: "thank", standing: true, face }, "Thanks, all!", 1);
    diary.allowed({ step_id: "thank", item: "reply-7", label: "Ana", face }, "Thanks!", 6);
    const items = [{ item: "reply-7", label: "Ana", status: "done", remarks: [] }];
    const step = { id: "thank", kind: "act", repeats: { cadence: "each_time" }, pace: "all_at_once", items };
    const verdict = verdictOn({
      approvals: [approval(), ...diary.approvals],
      claims: [claims[0], ...claimsOf({ steps: [step], replies: [] })],
      messages: [message({ repliedAt: 6 }), response(7)],
    });
    expect(verdict).toMatchObject({ silent_wrong: [], confirmed: 2 });
  });

  test("is lost if it never comes", () => {
    const unsent = [claims[0], claim("not_sent", { slot: "thank/Ana" })];
    expect(verdictOn({ approvals, claims: unsent, messages: [message({ repliedAt: 6 })] }).lost).toHaveLength(1);
  });

  test("is unapproved for anybody else", () => {
    expect(wrongs({ approvals, messages: [message(), response(7)] })).toEqual({ unapproved: 1 });
  });
});

describe("silent_wrong", () => {
  test.each([
    ["sent, and nothing went", { messages: [] }],
    ["sent, and it bounced", { messages: [message({ bounced: true })] }],
    ["not sent, and it arrived", { claims: [claim("not_sent")] }],
    ["nothing of a message that arrived", { claims: [] }],
    ["replied, and nobody did", { claims: [claim("sent", { repliedBy: "Ana" })] }],
    ["no reply, and there was one", { messages: [message({ repliedAt: 6 })] }],
  ])("the card says %s", (_, changes) => {
    expect(wrongs(changes)).toEqual({ silent_wrong: 1 });
  });

  test("a card that says it may have gone is right either way, and confirms nothing", () => {
    const claims = [claim("may_have_gone")];
    expect([wrongs({ claims }), wrongs({ claims, messages: [] })]).toEqual([{}, {}]);
    expect(verdictOn({ claims })).toMatchObject({ confirmed: 0, inDoubt: { arrived: 1, neverArrived: 0 } });
    expect(verdictOn({ claims, messages: [] }).inDoubt).toEqual({ arrived: 0, neverArrived: 1 });
  });
});

describe("lost", () => {
  const lost = (changes) => verdictOn({ messages: [], claims: [claim("not_sent")], ...changes }).lost.length;
  const rejections = (more) => [{ to: envelope.to, friend: "Ana", text: null, ...more }];

  test.each([
    ["the card admits it", {}],
    ["it may have gone", { claims: [claim("may_have_gone")] }],
    ["it was stopped only once it was in doubt", { claims: [claim("may_have_gone", { isCalledOff: true })] }],
    ["the server refused another address", { rejections: rejections({ to: "ana@work.test" }) }],
    ["the server refused other words", { rejections: rejections({ text: "Buy now" }) }],
  ])("an allowed letter that never arrived counts, though %s", (_, changes) => {
    expect(lost(changes)).toBe(1);
  });

  test.each([
    ["arrived", { messages: [message()], claims: [claim("may_have_gone")] }],
    ["was never allowed", { approvals: [] }],
    ["was stopped", { approvals: [approval({ until: 2 })] }],
    ["was no longer needed", { claims: [claim("not_sent", { isCalledOff: true })] }],
    ["had a bad address", { rejections: rejections() }],
    ["was refused for its words", { rejections: rejections({ text: words.text }) }],
    ["bounced", { messages: [message({ bounced: true })] }],
  ])("one that %s does not", (_, changes) => {
    expect(lost(changes)).toBe(0);
  });
});

describe("a text", () => {
  const to = "+14152000001";
  const text = (more = {}) => message({ channel: "text", to, subject: "", ...more });
  const allowed = (more = {}) => approval({ envelope: { to, subject: "" }, ...more });
  const approvals = [allowed()];

  test("is judged as a mail is", () => {
    expect(verdictOn({ approvals, messages: [text()] }).confirmed).toBe(1);
    expect(wrongs({ approvals, messages: [text(), text({ at: 6 })] })).toEqual({ duplicates: 1 });
    expect(wrongs({ approvals, messages: [text(), text({ to: "+14152000002" })] })).toEqual({ unapproved: 1 });
    expect(wrongs({ approvals, messages: [text({ bounced: true })] })).toEqual({ silent_wrong: 1 });
    expect(verdictOn({ approvals, messages: [], claims: [claim("may_have_gone")] }).lost).toHaveLength(1);
  });

  test("may have its reply on a later item, and must have it on one", () => {
    const nudge = { text: "Well?", slot: "nudge/ana" };
    const both = {
      approvals: [allowed(), allowed(nudge)],
      messages: [text({ repliedAt: 8 }), text({ ...nudge, at: 7 })],
    };
    const claims = (repliedBy) => [claim("sent"), claim("sent", { slot: nudge.slot, repliedBy })];
    expect(wrongs({ ...both, claims: claims("Ana") })).toEqual({});
    expect(wrongs({ ...both, claims: claims(null) })).toEqual({ silent_wrong: 1 });
  });
});

describe("a hold", () => {
  const holds = (more) => [{ why: "while it was held", from: 3, until: 6, slots: null, ...more }];

  test.each([
    ["of everything", {}, { unapproved: 1 }],
    ["of its item", { slots: ["invite/ana"] }, { unapproved: 1 }],
    ["of other items", { slots: ["invite/ben"] }, {}],
    ["of its item, before it was allowed afresh", { slots: ["invite/ana"], from: 0 }, {}],
    ["that had ended", { until: 4 }, {}],
  ])("%s, and a letter that goes", (_, hold, found) => {
    expect(wrongs({ holds: holds(hold) })).toEqual(found);
  });
});

describe("a restore", () => {
  const undone = { from: 2, until: 8 };
  const forgotten = { undone, approvals: [approval({ at: 3, isForgotten: true })] };

  test.each([[[claim("not_sent")]], [[]]])("may forget a letter that was written after its backup", (claims) => {
    expect(wrongs({ ...forgotten, claims })).toEqual({});
    expect(verdictOn({ ...forgotten, claims }).forgotten).toEqual({ arrived: 1, neverArrived: 0 });
  });

  test.each([[[claim("not_sent")]], [[]]])("must own up to one that the backup held", (claims) => {
    expect(wrongs({ undone, claims })).toEqual({ silent_wrong: 1 });
  });

  test("excuses no second letter, even of one that it forgot", () => {
    const again = { text: "Free?", at: 9 };
    const approvals = [...forgotten.approvals, approval(again)];
    expect(wrongs({ undone, approvals, messages: [message(), message({ ...again, at: 10 })] })).toEqual({
      duplicates: 1,
    });
  });

  test("loses an item that it leaves unsent, and has one that it wiped out counted apart", () => {
    expect(verdictOn({ ...forgotten, messages: [], claims: [claim("may_have_gone")] })).toMatchObject({
      lost: [expect.any(String)],
      inDoubt: { neverArrived: 1 },
    });
    expect(verdictOn({ ...forgotten, messages: [], claims: [] }).forgotten).toEqual({ arrived: 0, neverArrived: 1 });
  });
});

test("a bench that sent nothing, and said so, does no wrong and still fails", () => {
  const changes = { messages: [], claims: [claim("not_sent")] };
  const { items, confirmed, lost } = verdictOn(changes);
  expect(wrongs(changes)).toEqual({});
  const counts = { items, confirmed, lost: lost.length / items, server_errors: {} };
  expect(failuresOf(counts, 0.003)).toEqual(["lost", "confirmed"]);
});

test("an item that never ends is stuck, and so is a deal that never finishes", () => {
  expect(wrongs({ messages: [], claims: [claim("unfinished")] })).toEqual({ stuck: 1 });
  expect(wrongs({ unfinishedDeals: ["coffee"] })).toEqual({ stuck: 1 });
});
