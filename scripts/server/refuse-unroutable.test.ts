import { expect, test } from "vitest";
import { refuseUnroutable } from "./refuse-unroutable";

test.each([
  ["GET", "/api/bench/%ff", "not_found"],
  ["GET", "/deals/%00", "not_found"],
  ["GET", "/api/bench/deals//current-step", "not_found"],
  ["GET", "//api/bench/me", "not_found"],
  ["OPTIONS", "*", "not_found"],
  ["TRACE", "/api/bench/me", "method_not_allowed"],
  ["GET", "/api/auth/callback/email?callbackUrl=http://a/%ff", undefined],
  ["GET", "/wants/caf%C3%A9", undefined],
])("%s %s is refused as %s", (method, url, code) => {
  expect(refuseUnroutable({ method, url })?.code).toBe(code);
});
