import fc from "fast-check";
import { expect, test } from "vitest";
import { jsonStream } from "./json-stream";

async function expectSame(body: object) {
  expect(await new Response(jsonStream(body)).text()).toBe(JSON.stringify(body));
}

test("says what JSON.stringify says", () =>
  fc.assert(fc.asyncProperty(fc.anything({ withDate: true }), (value) => expectSame({ value }))));

test("loses nothing between chunks", () =>
  expectSame({ letters: Array.from({ length: 99 }, (_, n) => `${n} é😀`.repeat(2000)) }));
