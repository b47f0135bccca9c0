import { afterAll, expect, test } from "vitest";
import { startMastodon } from "../stand-ins/mastodon";
import { said, startMcpServer } from "../stand-ins/mcp-server";
import { eventually, startBench } from "../support/bench";
import { signedDeal } from "../support/deal";

const [mastodon, mcp] = await Promise.all([
  startMastodon(),
  startMcpServer({ ping: { inputSchema: { type: "object" }, run: () => said("pong") } }),
]);
const t = await startBench();
afterAll(async () => {
  mastodon.stop();
  mcp.stop();
  await t.stop();
});

test.each([
  ["Mastodon", mastodon, mastodon.openAccount().fields, { verb: "posts" }],
  ["an MCP server", mcp, mcp.fields("home"), { verb: "does", tool: "mcp:home/ping" }],
])("%s on a private network is not reached, to link it or to send", async (_name, server, fields, step) => {
  const person = await t.person();
  await t.restart({ BENCH_ALLOW_PRIVATE_HOSTS: "1" });
  const { account } = await person.post("/accounts", fields);
  await t.restart();
  const requests = server.seen.length;

  const { status, body } = await person.send("POST", "/accounts", fields);
  expect([status, body.message]).toEqual([422, expect.stringContaining("private network")]);
  const deal = await signedDeal(t, [{ ...step, do_line: "Do it" }], { person });
  await deal.sendAll(undefined, account.id);
  await eventually(async () => expect((await deal.step(2)).account.reason).toContain("private network"));
  expect(server.seen).toHaveLength(requests);
});
