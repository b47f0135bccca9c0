import fc from "fast-check";
import { expect, test } from "vitest";
import { gateFor, readLink, splitLinks } from "./link-gate";

const linksIn = (text) => splitLinks(text).filter((_, place) => place % 2);

test.each([
  ["See https://example.com/menu.", ["https://example.com/menu"]],
  ["(at http://example.com/a?b=c&d=e), then", ["http://example.com/a?b=c&d=e"]],
  ["https://example.com/wiki/Bench_(furniture)", ["https://example.com/wiki/Bench_(furniture)"]],
  ["https://a.example\nHTTPS://b.example!", ["https://a.example", "HTTPS://b.example"]],
  ["javascript:alert(1) and ftp://example.com", []],
])("the links in %j", (text, links) => {
  expect(linksIn(text)).toEqual(links);
});

test("marking links never changes a word", () => {
  const piece = fc.oneof(fc.string(), fc.webUrl(), fc.constantFrom("(", ")", ".", "\n"));
  const keepsWords = fc.property(fc.array(piece), (pieces) => splitLinks(pieces.join("")).join("") === pieces.join(""));
  fc.assert(keepsWords, { seed: 1 });
});

test("the gate takes only http and https, and reads the real host", () => {
  expect(["javascript:alert(1)", "data:text/html,x", "//example.com", "menu"].map(readLink)).toEqual(
    Array(4).fill(null),
  );
  expect(readLink("https://bank.example@other.example/").host).toBe("other.example");
  expect(readLink("https://аpple.example/").host).toBe("xn--pple-43d.example");
});

test("a link cannot change who is said to have written it", () => {
  const { searchParams } = new URL(
    gateFor("https://example.com/?a=1&agent=other", { agent: "herald" }, "mine"),
    "http://bench",
  );
  expect([...searchParams]).toEqual([
    ["to", "https://example.com/?a=1&agent=other"],
    ["agent", "herald"],
    ["pass", "mine"],
  ]);
});
