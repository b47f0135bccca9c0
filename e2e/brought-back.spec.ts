import { said, startMcpServer } from "../test/stand-ins/mcp-server";
import { startOpenAi } from "../test/stand-ins/openai-realtime";
import { startTwilio } from "../test/stand-ins/twilio";
import { signedDeal } from "../test/support/deal";
import { button, expect, look, startProduct, stepRow, test, unfold, visit } from "./support";

const QUOTE = {
  inputSchema: { type: "object", properties: { venue: { type: "string" }, extras: { type: "array" } } },
  run: () => said("Quoted", { structuredContent: { price_a_night: 900 } }),
};

let mcp: Awaited<ReturnType<typeof startMcpServer>>;
let twilio: Awaited<ReturnType<typeof startTwilio>>;
let openai: Awaited<ReturnType<typeof startOpenAi>>;
let product: Awaited<ReturnType<typeof startProduct>>;

test.beforeAll(async () => {
  [mcp, twilio, openai] = await Promise.all([startMcpServer({ quote: QUOTE }), startTwilio(), startOpenAi()]);
  const standIns = { TWILIO_API_URL: twilio.url, OPENAI_REALTIME_URL: openai.url };
  product = await startProduct({ ...standIns, BENCH_ALLOW_PRIVATE_HOSTS: "1" });
});

test.afterAll(() => product.stop().finally(() => Promise.all([mcp.stop(), twilio.stop(), openai.stop()])));

test("a tool call: its face, an account that breaks and is mended, and its result", async ({ page }) => {
  const [person, fields] = [await product.person(), mcp.fields("venues")];
  await person.post("/accounts", fields);
  const deal = await signedDeal(product, [{ verb: "does", do_line: "Get a quote", tool: "mcp:venues/quote" }], {
    person,
  });
  await visit(page, product, person, `/deals/${deal.id}`);
  const args = { venue: "The Old Mill", extras: ["Tea", "A piano"] };
  await deal.submit(await deal.form("propose_act"), { args });
  await button(page, /^Use /).click();
  await expect(button(page, "Allow")).toBeVisible();
  await expect(page.locator("#step-2")).toContainText(/quote.*The Old Mill.*A piano/);
  await look(page, "face-tool-call");

  mcp.revoke(fields.token);
  await button(page, "Allow").click();
  await expect(page.getByText("has stopped working")).toBeVisible();
  await look(page, "account-broken");
  await person.post("/accounts", mcp.fields("venues"));

  await unfold(page, 2);
  await page.getByText("What came back").click();
  await expect(stepRow(page, 2)).toContainText(/Price a night\s*900/);
  await look(page, "tool-result");
});

test("a conversation: both accounts are chosen on the card, and the transcript lands on it", async ({ page }) => {
  const deal = await signedDeal(product, [
    { verb: "calls", tool: "call.converse", do_line: "Ask the plumber to come" },
  ]);
  await deal.person.post("/accounts", twilio.openAccount().fields);
  await deal.person.post("/accounts", { provider: "openai", api_key: openai.newKey() });
  const number = twilio.newNumber();
  await deal.pickPeople({ name: "Ana", phones: [number] });
  await deal.submit(await deal.form("propose_act"), { voice: { goal: "Book a visit.", bring_back: "When." } });
  await visit(page, product, deal.person, `/deals/${deal.id}`);

  for (const question of ["Which number should it call from?", "Which AI voice should speak?"]) {
    await expect(page.getByText(question)).toBeVisible();
    await button(page, /^Use /).click();
  }
  await button(page, "Allow").click();

  await expect.poll(() => twilio.callsTo(number).length).toBe(1);
  const [call] = twilio.callsTo(number);
  const line = await twilio.pickUp(call);
  await expect.poll(() => openai.sessions[0]?.got("response.create").length).toBe(1);
  const [model] = openai.sessions;
  model.notice()("I can come on Tuesday.");
  model.report({ answer: "yes", summary: "She comes on Tuesday." });
  await expect.poll(() => model.got("response.create").length).toBe(2);
  line.hangUp();
  await twilio.endCall(call);

  await unfold(page, 3);
  await page.getByText("Transcript", { exact: true }).click();
  for (const words of ["Called, said yes", "She comes on Tuesday.", "I can come on Tuesday."]) {
    await expect(page.getByText(words)).toBeVisible();
  }
  await look(page, "transcript");
});
