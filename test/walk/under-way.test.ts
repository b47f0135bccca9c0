import { expect, test } from "vitest";
import { stopStep } from "../../lib/core/walk/decisions/stop-step";
import { ended } from "../../lib/core/walk/ending";
import { BUSY, emails, plain } from "./steps";
import { walk } from "./story";

/** Whatever `send` sets off hangs. After `change`, it turns out not to have left. Gives what leaves from then on. */
function changedUnderWay(story, send, change) {
  const { world } = story;
  story.world = () => null;
  send();
  story.world = world;
  const tried = story.left.length;
  story.after({ minutes: 1 });
  change();
  story.hears("Ana", BUSY).after({ hours: 2 });
  return story.left.slice(tried);
}

test("a letter to all goes back to the person if one of them was left out while it waited", () => {
  const story = walk([plain("act", { tool: "email.send", reaches: "together" })]).pick("Ana", "Ben");
  expect(changedUnderWay(story, story.sendAll, () => story.leaveOut("Ben"))).toEqual([]);
  expect(story.cards).toMatchObject([{ act: { to: [{ name: "Ana" }] } }]);
});

test.each([
  ["nothing changed", () => {}, 1],
  ["its recipient was left out", (story) => story.leaveOut("Ana"), 0],
  ["the deal was called off", (story) => story.taps(ended(story.deal, "failed", "Never mind.")), 0],
])("an answer that waited for its server, when %s", (_, change, count) => {
  const story = walk([emails(), plain("work")]).pick("Ana", "Ben");
  story.sendAll().reply("Ana");
  const answers = () =>
    story.does(story.answerTo(story.moves.find((one) => one.replyId && one.door === "propose_act")));
  expect(
    changedUnderWay(
      story,
      () => answers().allowAll(),
      () => change(story),
    ),
  ).toHaveLength(count);
});

test("a step whose letters are all waiting for their server can still be stopped", () => {
  const story = walk([emails()]).pick("Ana");
  expect(changedUnderWay(story, story.sendAll, () => story.taps(stopStep(story.deal, story.step(3))))).toEqual([]);
  expect(story.statuses(3)).toEqual(["stopped"]);
});
