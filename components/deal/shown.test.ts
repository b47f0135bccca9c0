import fc from "fast-check";
import { expect, test } from "vitest";
import { holdOn, mark, show } from "./shown";

const card = (item, more) => ({ place: item, words: item, hash: "first", has_warning: false, ...more });
const again = (old) => ({ ...old, words: `${old.words}'`, hash: `${old.hash}'` });
const [ana, ben, cy, di] = ["ana", "ben", "cy", "di"].map((item) => card(item));
const holds = (shown, cards) => cards.map((each) => holdOn(show(shown, cards), each));

test("in a list, what changed, came back or was added is held until it is opened", () => {
  const denied = show(mark(show({}, [ana, ben, cy]), [ben], "answered"), [ana, cy]);
  const cards = [again(ana), again(ben), cy, di];
  expect(holds(denied, cards)).toEqual(["changed", "came_back", null, "added"]);
  const opened = mark(show(denied, cards), [cards[0]], "opened");
  expect(holds(opened, cards)).toEqual([null, "came_back", null, "added"]);
  expect(holds(opened, [again(cards[0]), cy])).toEqual(["changed", null]);
});

test("what Allow all left out stays held after it", () => {
  const allowed = mark(show(show({}, [ana, ben]), [ana, ben, cy, di]), [ana, ben], "answered");
  expect(holds(allowed, [cy, di])).toEqual(["added", "added"]);
});

test("a warning keeps a card out of a list, but a card that stands alone is open", () => {
  const warned = card("ana", { words: "ana, warned", has_warning: true });
  expect(holds({}, [warned, ben])).toEqual(["warning", null]);
  expect(holds({}, [warned])).toEqual([null]);
  expect(holds(show({}, [ana]), [warned])).toEqual(["changed"]);
});

test("one card gives way to another only by the person's own answer", () => {
  const reading = show({}, [ana]);
  expect(holds(reading, [again(ana)])).toEqual(["changed"]);
  expect(holds(reading, [ben])).toEqual(["added"]);
  expect(holds(mark(reading, [ana], "answered"), [ben])).toEqual([null]);
});

test("choosing the account holds nothing back, and hides no change", () => {
  const asking = [ana, ben].map((each) => ({ ...each, hash: "no account", needs_account: true }));
  const chosen = show(show({}, asking), [ana, again(ben)]);
  expect(holds(chosen, [ana, again(ben)])).toEqual([null, "changed"]);
  expect(holds(chosen, [{ ...ana, hash: "another account" }])).toEqual(["changed"]);
});

test("however a list changes with no tap, only its first cards can be allowed", () => {
  const versions = fc.tuple(fc.constantFrom("a", "b", "c", "d"), fc.nat(2));
  const lists = fc
    .uniqueArray(versions, { minLength: 1, selector: ([item]) => item })
    .map((list) => list.map(([item, hash]) => card(item, { hash })));
  const keepsOut = fc.property(lists, fc.array(lists), (first, later) => {
    let shown = show({}, first);
    for (const cards of later) {
      shown = show(shown, cards);
      expect(show(shown, cards)).toEqual(shown);
      expect(first).toEqual(expect.arrayContaining(cards.filter((each) => !holdOn(shown, each))));
    }
  });
  fc.assert(keepsOut, { seed: 1 });
});
