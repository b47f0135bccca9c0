import { expect, test } from "vitest";
import { Supervised } from "./supervised";

/** Each start is a process that ends when it is stopped, or when the test says so. */
async function supervise() {
  const ends = [];
  const supervised = new Supervised("web", async () => {
    const ended = new Promise((end) => ends.push(end));
    const end = ends.at(-1);
    return { ended, stop: async () => end("Killed.") };
  });
  await supervised.ready;
  return { supervised, ends };
}

test("a process that ends by itself is a crash, and is started again", async () => {
  const { supervised, ends } = await supervise();
  ends[0]("Out of memory.");
  await expect.poll(() => ends).toHaveLength(2);
  expect(supervised.crashes).toEqual(["Out of memory."]);
});

test("a kill or a stop is no crash, and a stop holds though a kill has just begun a new start", async () => {
  const { supervised, ends } = await supervise();
  await Promise.all([supervised.stop(), supervised.kill()]);
  await supervised.ready;
  expect(supervised).toMatchObject({ crashes: [], server: null });
  expect(ends).toHaveLength(2);
});
