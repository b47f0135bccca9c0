import { expect, test } from "vitest";
import { readRoster, writeRoster } from "./roster";

const cards = Array.from({ length: 300 }, (_, index) => ({
  step_id: index < 200 ? "invite" : "nudge",
  list_id: "invite",
  kind: "email",
  needs_account: false,
  is_answer: index === 0,
  place: `${index % 40 === 0 ? "A" : "B"}${index}`,
  words: `w${index}`,
  hash: `u-${index}_`,
  has_warning: index % 3 === 0,
  is_update: index % 5 === 0,
  letter: index % 2 ? `letter ${index % 26}` : null,
}));

test("a roster reads back as it was written", () => {
  expect(readRoster(writeRoster(cards))).toEqual(cards);
});

test("a card that leaves changes one run", () => {
  const before = new Set(writeRoster(cards).map((run) => JSON.stringify(run)));
  const after = writeRoster(cards.toSpliced(7, 1));
  expect([after.length, after.filter((run) => !before.has(JSON.stringify(run))).length]).toEqual([9, 1]);
});
