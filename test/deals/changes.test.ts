import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { fundedMoves } from "../money/funded";
import { startStripe } from "../stand-ins/stripe";
import { DAY, POSTGRES_URL, startBench } from "../support/bench";
import { filledIn, signedDeal } from "../support/deal";

const stripe = await startStripe();
const t = await startBench({ ...(POSTGRES_URL && stripe.env), SEND_CAP_EMAIL: "off" });
afterAll(() => t.stop().finally(stripe.stop));

const INVITE = { verb: "emails", do_line: "Invite each friend", repeats: { of_step: "who", pace: "all_at_once" } };

async function invited(...people) {
  const deal = await signedDeal(t, [INVITE]);
  await deal.pickPeople(...people);
  await deal.sendAll();
  await deal.untilLine(3, `${people.length} sent`);
  return deal;
}

async function add(deal, name) {
  const email = `${name.toLowerCase()}-${deal.id}@friends.test`;
  const { contact } = await deal.person.post("/contacts", { name, emails: [email], phones: [] });
  deal.friends[name] = { id: contact.id, email };
  await deal.tap(2, "people", { contact_ids: [contact.id] });
}

const moreTo = (deal, names, changes = {}) => ({
  title: "Give the new date",
  of_step: 3,
  acts: names.map((name) => ({ repeat_item: deal.friends[name].id, body_text: "It is now on Sunday." })),
  ...changes,
});
const leaveOut = (deal, name) => deal.person.post(`/deals/${deal.id}/leave-out`, { item: deal.friends[name].id });
const envelope = async (deal, query = "") => deal.person.get(`/steps/${(await deal.step(3)).id}/recipients${query}`);

test("a message filed over MCP, a guest added and one left out all outlast a restart", async () => {
  const deal = await invited("Ana", "Ben", "Cy");
  const mcp = new Client({ name: "a test", version: "1" });
  const requestInit = { headers: deal.agent.headers };
  await mcp.connect(new StreamableHTTPClientTransport(new URL("/api/mcp", t.url), { requestInit }));
  onTestFinished(() => mcp.close());
  const more = moreTo(deal, ["Ana", "Ben", "Cy"], { after_days: 2, unless_reply: true });
  const filed = await mcp.callTool({ name: "write_more", arguments: { deal_id: deal.id, ...more } });
  expect(filed.structuredContent.acts.map(({ status }) => status)).toEqual(["held", "held", "held"]);
  expect((await deal.cards())[0]).toMatchObject({
    goes_at: expect.any(String),
    proviso: "If they reply before it goes, it is withdrawn.",
  });
  await deal.allowAll();
  await leaveOut(deal, "Ben");
  await add(deal, "Di");

  await t.restart();
  const { steps, left_out } = await deal.view();
  expect(steps.map(({ people_from }) => people_from)).toEqual([null, null, steps[1].id, null, null]);
  expect(left_out).toEqual([deal.friends.Ben.id]);
  await deal.sendAll();
  await deal.untilLine(3, "4 sent");
  await deal.reply("Cy");
  await deal.person.post(`/replies/${(await deal.view()).replies[0].id}/dismiss`);
  await t.wait(2 * DAY);
  await deal.untilStatuses(4, ["done", "stopped", "not_needed"]);
  expect(["Ana", "Ben", "Cy", "Di"].map((name) => deal.mailsTo(name).length)).toEqual([2, 1, 1, 1]);
  expect(deal.mailsTo("Ana")[1].inReplyTo).toBe(deal.mailsTo("Ana")[0].messageId);
  expect((await deal.step(5)).status).toBe("open");
});

test("the optional form is taken as offered, and its cards go back or are denied together", async () => {
  const deal = await invited("Ana", "Ben");
  const offered = (await deal.currentStep()).submission.optional.find(({ action }) => action === "write_more");
  await deal.submit(offered, { acts: [...filledIn(offered).acts, ...moreTo(deal, ["Ben"]).acts] });
  const answerAll = async (door, note) =>
    deal.person.post(`/deals/${deal.id}/${door}`, { act_ids: (await deal.cards()).map(({ act_id }) => act_id), note });

  await answerAll("request-changes", "Say which Sunday.");
  expect(await deal.statuses(4)).toEqual(["set_aside", "set_aside"]);
  await deal.writeAll({ body_text: "It is now on Sunday the 9th." });
  await answerAll("deny");
  expect([await deal.statuses(4), (await deal.step(5)).status]).toEqual([["stopped", "stopped"], "open"]);
});

test("the person's own message goes from and to where they were shown, and they are told whom it misses", async () => {
  const deal = await signedDeal(t, [INVITE]);
  await deal.pickPeople("Ana", "Ben", { name: "Cy", fault: "bounce" });
  await deal.writeAll();
  expect((await envelope(deal)).recipients.map(({ follows }) => follows)).toEqual([true, true, true]);
  await deal.allowAll();
  await deal.untilStatuses(3, ["done", "done", "set_aside"]);
  await deal.skip("Cy");
  await leaveOut(deal, "Ben");

  const { from, from_name, recipients, unreached } = await envelope(deal);
  expect(unreached).toMatchObject([
    { name: "Ben", why: "you left them out" },
    { name: "Cy", why: "the first message did not go" },
  ]);
  expect((await deal.step(3)).items.map(({ can_write }) => can_write)).toEqual([true, false, false]);
  expect((await envelope(deal, `?item=${deal.friends.Ana.id}`)).recipients).toEqual(recipients);

  await deal.person.post(`/deals/${deal.id}/more`, moreTo(deal, ["Ana"]));
  const mail = await deal.untilMail("Ana", 2);
  expect(recipients).toMatchObject([{ address: mail.recipients[0], subject: mail.subject, follows: false }]);
  expect(from).toContain(mail.from.value[0].address);
  expect(from_name).toBe(mail.from.value[0].name);
  const stranger = await t.person();
  expect((await stranger.send("GET", `/steps/${(await deal.step(3)).id}/recipients`)).status).toBe(404);
});

test("a DO step with one item done and one that could not be is read by both sides, to the end", async () => {
  const do_ask = { link: "https://post.example", paste: "code" };
  const deal = await signedDeal(t, [
    INVITE,
    { verb: "does", who: "person", do_line: "Post each a card", do_ask, repeats: { of_step: "who" } },
  ]);
  await deal.pickPeople("Ana", "Ben");
  await deal.sendAll();
  await deal.untilLine(3, "2 sent");
  await deal.tap(4, "answer", { item: deal.friends.Ana.id, values: { code: "A-1" } });
  expect((await deal.currentStep()).the_person_said.code).toEqual(["A-1"]);
  await deal.tap(4, "answer", { item: deal.friends.Ben.id, not_done: true });
  await deal.finish();
  expect((await deal.step(4)).items.map(({ result }) => result)).toEqual(["done", "not_done"]);
});

test.skipIf(!POSTGRES_URL)("a step that opens again is paid once (needs TEST_POSTGRES_URL)", async () => {
  const deal = await fundedMoves(t, stripe).paidDeal(5000, [{ ...INVITE, line_item_amount: 1500 }]);
  await deal.pickPeople("Ana");
  await deal.sendAll();
  await deal.untilMoved(1500, 0);
  await add(deal, "Di");
  await deal.sendAll();
  await deal.untilLine(3, "2 sent");
  await deal.agent.post(`/deals/${deal.id}/more`, moreTo(deal, ["Ana", "Di"]));
  await deal.allowAll();
  await deal.untilLine(4, "2 sent");
  await deal.finish("failed", { note: "Nobody came." });
  await deal.untilMoved(1500, 3500);
});
