import { expect, test } from "vitest";
import { addPeople } from "../../lib/core/walk/decisions/add-people";
import { pickPeople } from "../../lib/core/walk/decisions/fill-slot";
import { takeOptOuts } from "../../lib/core/walk/decisions/take-opt-out";
import { takeReply } from "../../lib/core/walk/decisions/take-reply";
import { dispatch, dueNow, OPEN_GATE } from "../../lib/core/walk/dispatch";
import { forecastOf } from "../../lib/core/walk/forecast";
import { rowMember } from "../../lib/core/walk/rows";
import { plain } from "./steps";
import { addressOf, codeOf, personNamed, walk } from "./story";

const together = plain("act", { tool: "email.send", reaches: "together" });
const guests = (count) => Array.from({ length: count }, (_, index) => `Guest${index}`);

test("one email goes to twenty people at most, whether they are picked at once or added", () => {
  const story = walk([plain("work"), together]);
  expect(codeOf(pickPeople(story.deal, story.step(2), guests(21).map(personNamed)))).toBe("invalid_body");
  story.pick(...guests(20));
  expect(codeOf(addPeople(story.deal, story.step(2), [personNamed("Ana")], "contact_ids"))).toBe("invalid_body");
});

test.each([
  { room: 5, limit: 9, took: 5 },
  { room: 4, limit: 9, took: undefined },
  { room: 3, limit: 3, took: 3 },
])("five recipients, with room for $room of the mailbox's $limit, take $took", ({ room, limit, took }) => {
  const story = walk([together]).pick(...guests(5));
  story.fileAll().work = () => story;
  const { deal } = story.allowAll();
  const gate = { ...OPEN_GATE, mailbox: { limit, sent: limit - room } };
  expect(dispatch(deal, dueNow(deal), 1, gate).took.mailbox).toBe(took);
  const outlook = { now: story.now, rules: deal.rules, deals: [], sentToday: {} };
  const forecast = forecastOf(deal, { ...outlook, mailbox: gate.mailbox });
  expect(forecast(story.step(3), "only").isPutOff).toBe(!took);
});

const rows = ["Ana", "Ben"].map((name) => rowMember({ name, email: addressOf(name) }));

function toRows() {
  const story = walk([together]);
  return story.taps(pickPeople(story.deal, story.step(2), rows));
}

test("a row that has opted out does not keep the letter from the other rows", () => {
  const story = toRows();
  story.does(takeOptOuts(story.deal, { [`email ${addressOf("Ana")}`]: "they unsubscribed" })).fileAll().work = () =>
    story;
  const { deal } = story.allowAll();
  const gate = { ...OPEN_GATE, optOutReason: (channel, address) => deal.optOuts[`${channel} ${address}`] ?? null };
  expect(dispatch(deal, dueNow(deal), 1, gate).leaving).toMatchObject([{ to: [{ name: "Ben" }] }]);
});

test("a row that answers the letter to all gets no reminder", () => {
  const story = toRows().sendAll();
  story
    .does(
      story.moreTo(
        3,
        rows.map(({ key }) => key),
        { after_days: 2, unless_reply: true },
      ),
    )
    .allowAll();
  const reply = { id: story.newId(), actId: story.left[0].act.id, via: "email", thread: null, textHash: "" };
  story
    .after({ hours: 1 })
    .does(takeReply(story.deal, { ...reply, from: addressOf("Ben") }))
    .after({ days: 2 });
  expect(story.statuses(4)).toEqual(["done", "not_needed"]);
});

test("a reply to the letter to all is its writer's, though they have been left out since", () => {
  const story = walk([together, plain("work")])
    .pick("Ana", "Ben")
    .sendAll()
    .leaveOut("Ben");
  const reply = { id: story.newId(), actId: story.left[0].act.id, via: "email", thread: null, textHash: "" };
  const { replies } = takeReply(story.deal, { ...reply, from: addressOf("Ben") });
  expect(replies[0].from).toMatchObject({ name: "Ben", contactId: personNamed("Ben").contactId });
});
