import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { callerOf } from "../rig/caller";
import { clientOf } from "./client";
import { sceneOf } from "./scene";

test.each([
  [500, true, { database_down: 0, otherwise: 1 }],
  [503, true, { database_down: 1, otherwise: 0 }],
  [503, false, { database_down: 0, otherwise: 1 }],
])("a %i is counted though its repeat succeeds (database down: %s)", async (status, isDown, counts) => {
  const statuses = [status, 200];
  const server = createServer((_, response) => response.writeHead(statuses.shift(), { connection: "close" }).end("{}"));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const url = `http://127.0.0.1:${server.address().port}`;
  const scene = { ...sceneOf(1), databaseBackAt: isDown ? Number.POSITIVE_INFINITY : 0 };

  expect(await clientOf(scene, "Robin", callerOf(url), [{ server: { url } }]).get("/")).toEqual({});
  expect(scene.serverErrors.toJSON()).toEqual(counts);
});
