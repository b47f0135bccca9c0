import { IncomingMessage, ServerResponse } from "node:http";
import { Socket } from "node:net";
import { expect, test } from "vitest";
import { markOutages } from "./mark-outages";

test.each([
  ["a page that failed during an outage", 500, true, [503, 5]],
  ["a page that failed by itself", 500, false, [500, undefined]],
  ["a page that loaded in spite of one", 200, true, [200, undefined]],
])("%s", (_name, status, meetsOutage, expected) => {
  const response = new ServerResponse(new IncomingMessage(new Socket()));
  const connections = { troubleAt: 0 };
  markOutages(response, connections);
  if (meetsOutage) connections.troubleAt = performance.now();
  response.statusCode = status;
  response.end();
  expect([response.statusCode, response.getHeader("retry-after")]).toEqual(expected);
});
