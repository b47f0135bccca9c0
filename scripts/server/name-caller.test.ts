import { expect, test } from "vitest";
import { nameCaller } from "./name-caller";

function named(headers, trustedProxies) {
  nameCaller({ headers, socket: { remoteAddress: "192.0.2.9" } }, trustedProxies);
  return [headers["x-bench-client"], headers["x-bench-forwarded"]];
}

test("a caller's claims about itself are overwritten", () => {
  const claims = { "x-bench-client": "192.0.2.1", "x-bench-forwarded": "0", "x-forwarded-for": "192.0.2.1" };
  expect(named(claims, 0)).toEqual(["192.0.2.9", "1"]);
  expect(named({}, 0)).toEqual(["192.0.2.9", "0"]);
});

test("only what the trusted proxies added is believed", () => {
  const chain = () => ({ "x-forwarded-for": "192.0.2.1, 192.0.2.2, 192.0.2.3" });
  expect([1, 2, 4].map((proxies) => named(chain(), proxies)[0])).toEqual(["192.0.2.3", "192.0.2.2", "192.0.2.9"]);
});
