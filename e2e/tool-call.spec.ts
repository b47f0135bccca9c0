import { said, startMcpServer } from "../test/stand-ins/mcp-server";
import { signedDeal } from "../test/support/deal";
import { button, expect, look, test, visit } from "./support";

test.use({ settings: { BENCH_ALLOW_PRIVATE_HOSTS: "1" } });

test("a tool call is checked against its schema, and its face shows the resolved arguments", async ({
  page,
  product,
}) => {
  const inputSchema = {
    type: "object",
    properties: { friend: { type: "string" }, on: { type: "string", format: "date" } },
  };
  const mcp = await startMcpServer({ remind: { inputSchema, run: () => said("Set") } });
  const step = { verb: "does", do_line: "Set a reminder", tool: "mcp:notes/remind", repeats: { of_step: "who" } };
  const deal = await signedDeal(product, [{ verb: "who" }, step]);
  const { account } = await deal.person.post("/accounts", mcp.fields("notes"));
  await deal.pickPeople("Ana");
  await expect(deal.writeAll({ args: { on: "soon" } })).rejects.toThrow(/422.*args\.on/);
  await deal.writeAll({ args: { friend: { $from: "item.name" }, on: "2041-05-06" } }, account.id);

  await visit(page, product, deal.person, `/deals/${deal.id}`);
  await expect(page.getByRole("definition").filter({ hasText: /^Ana$/ })).toBeVisible();
  await look(page, "tool-call");
  await button(page, /^Allow/).click();
  await deal.untilLine(3, "1 done");
  expect(mcp.calls).toEqual([{ name: "remind", args: { friend: "Ana", on: "2041-05-06" } }]);
  mcp.stop();
});
