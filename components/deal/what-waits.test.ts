import { expect, test } from "vitest";
import { show } from "./shown";
import { meaningOf, whatWaits } from "./what-waits";

const step = (id, more) => ({
  id,
  kind: "act",
  waits_on: "person",
  account: null,
  can: {},
  terms: {},
  ...more,
});
const card = (name, more) => ({
  place: name,
  words: name,
  hash: `${name} first`,
  step_id: "invite",
  list_id: "invite",
  is_answer: false,
  ...more,
});
const [ana, ben, cy] = ["ana", "ben", "cy"].map((name) => card(name));

function shown({ steps = [step("invite")], cards = [], next_cards = [], decided = [], onScreen = [] }) {
  return whatWaits({ steps, cards, next_cards }, new Set(decided.map(({ hash }) => hash)), {
    invite: show({}, onScreen),
  }).map((waiting) => waiting.card?.place ?? waiting.cards?.map(({ place }) => place) ?? waiting.type);
}

test("the next card is there before the bench has heard of the tap", () => {
  const deal = { cards: [ana], next_cards: [ben, cy] };
  expect(shown(deal)).toEqual(["ana"]);
  expect(shown({ ...deal, decided: [ana] })).toEqual(["ben"]);
  expect(shown({ ...deal, decided: [ana, ben, cy] })).toEqual([]);
});

test("a card that is filed again does not push aside the one being read", () => {
  expect(shown({ cards: [ana], next_cards: [ben], onScreen: [ben] })).toEqual(["ben"]);
});

test("other words for an act that was tapped are a new card, and mean something else", () => {
  const reworded = card("ana", { hash: "second" });
  expect(shown({ cards: [reworded], decided: [ana] })).toEqual(["ana"]);
  expect(meaningOf({ type: "card", card: reworded }, Boolean)).not.toBe(
    meaningOf({ type: "card", card: ana }, Boolean),
  );
});

test("an answer to a reply comes first, and is no part of a list", () => {
  const answer = card("answer", { is_answer: true });
  expect(shown({ cards: [answer, ben, cy] })).toEqual(["answer", ["ben", "cy"]]);
});

test("a step with no card shows the one thing that it asks", () => {
  const steps = [
    step("a", { account: { state: "broken" } }),
    step("b", { kind: "work", can: { approve: true } }),
    step("c", { kind: "choose", waits_on: "agent" }),
    step("d", { kind: "give" }),
  ];
  expect(shown({ steps })).toEqual(["account", "review", "give"]);
});
