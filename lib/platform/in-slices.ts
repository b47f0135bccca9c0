import { setImmediate as nextTurn } from "node:timers/promises";
import type { Work } from "../core/work";

const SLICE_MS = 10;

let lastTurn: Promise<void> = Promise.resolve();

/** Each caller gets a turn of the event loop to itself. With one turn for all, twenty slices would be one long stall. */
function ownTurn(): Promise<void> {
  lastTurn = lastTurn.then(() => nextTurn());
  return lastTurn;
}

/** Runs a long computation, and lets other requests in between. */
export async function inSlices<Result>(work: Work<Result>): Promise<Result> {
  for (;;) {
    await ownTurn();
    const ends = performance.now() + SLICE_MS;
    do {
      const { done, value } = work.next();
      if (done) return value;
    } while (performance.now() < ends);
  }
}

function* visiting<T>(items: Iterable<T>, visit: (item: T) => void, isOver: () => boolean): Work<void> {
  for (const item of items) {
    visit(item);
    if (isOver()) return;
    yield;
  }
}

/** Visits each item until `isOver`, in slices. */
export const inTurns = <T>(items: Iterable<T>, visit: (item: T) => void, isOver = () => false): Promise<void> =>
  inSlices(visiting(items, visit, isOver));

/** Views of the bytes, in order. */
export function* piecesOf(bytes: Buffer, size = 64 * 1024): Generator<Buffer> {
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}
