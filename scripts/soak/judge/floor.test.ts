import { expect, test } from "vitest";
import { failuresOf, sortServerError } from "./floor";

const sound = {
  items: 500,
  confirmed: 420,
  lost: 0.003,
  duplicates: 0,
  unapproved: 0,
  silent_wrong: 0,
  stuck: 0,
  unplanned_exits: 0,
  server_errors: { database_down: 9, otherwise: 0 },
};

test("a sound run passes", () => {
  expect(failuresOf(sound, 0.003)).toEqual([]);
});

test.each([
  { duplicates: 1 },
  { unapproved: 1 },
  { silent_wrong: 1 },
  { stuck: 1 },
  { lost: 0.0031 },
  { confirmed: 200 },
  { unplanned_exits: 1 },
  { server_errors: { database_down: 0, otherwise: 1 } },
])("%o fails it", (count) => {
  expect(failuresOf({ ...sound, ...count }, 0.003)).toEqual(Object.keys(count));
});

test("so does a run with no items at all", () => {
  expect(failuresOf({ ...sound, items: 0, confirmed: 0, lost: Number.NaN }, 0.003)).toEqual(["confirmed"]);
});

test.each([
  ["a 503 while the database is down", 503, Number.POSITIVE_INFINITY, "database_down"],
  ["a 503 as it comes back", 503, 59_000, "database_down"],
  ["a 500 while it is down", 500, Number.POSITIVE_INFINITY, "otherwise"],
  ["a 503 long after", 503, 0, "otherwise"],
])("%s", (_, status, backAt, sort) => {
  expect(sortServerError(status, 60_000, backAt)).toBe(sort);
});
