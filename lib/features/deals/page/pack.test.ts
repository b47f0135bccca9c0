import fc from "fast-check";
import { expect, test } from "vitest";
import { pack } from "./pack";
import { unpack } from "./parts";

const overTheWire = (value) => JSON.parse(JSON.stringify(value));
const json = fc.array(fc.oneof(fc.jsonValue(), fc.string({ minLength: 120, maxLength: 130 })));

test("any value arrives whole, whatever the page had before", () => {
  const arrives = fc.property(json, json, json, (kept, old, fresh) => {
    const { parts } = unpack(overTheWire(pack({ kept, changed: old })));
    const next = { kept, changed: fresh };
    const { value } = unpack(overTheWire(pack(next, Object.keys(parts))), parts);
    expect(JSON.stringify(value)).toBe(JSON.stringify(next));
  });
  fc.assert(arrives, { seed: 1 });
});

test("a part that the page has is not sent, and one that is no longer used is dropped", () => {
  const [stays, goes, comes] = ["stays", "goes", "comes"].map((word) => word.repeat(50));
  const { parts } = unpack(pack({ letters: [stays, goes] }));
  const sent = pack({ letters: [comes, stays] }, Object.keys(parts));
  const holds = (some) => [stays, goes, comes].map((words) => JSON.stringify(some).includes(words));
  expect(holds(sent)).toEqual([false, false, true]);
  expect(holds(unpack(sent, parts).parts)).toEqual([true, false, true]);
});
