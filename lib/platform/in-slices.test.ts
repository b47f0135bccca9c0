import { expect, test } from "vitest";
import { inSlices } from "./in-slices";

test("many long computations together take one slice in a turn of the event loop, and take turns", async () => {
  const order: string[] = [];
  function* work(name: string) {
    for (let slice = 0; slice < 2; slice++) {
      order.push(name);
      setImmediate(() => order.push("-"));
      for (const ends = performance.now() + 15; performance.now() < ends; );
      yield;
    }
    return name;
  }
  expect(await Promise.all(["a", "b", "c"].map((name) => inSlices(work(name))))).toEqual(["a", "b", "c"]);
  expect(order.join("")).toMatch(/^a-*b-+c-+a-+b-+c-+$/);
});
