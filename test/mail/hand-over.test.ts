import { afterAll, afterEach, expect, test } from "vitest";
import { type Answer, type Point, startScriptedSmtp } from "../stand-ins/scripted-smtp";
import { DAY, eventually, MINUTE, startBench } from "../support/bench";
import { signedDeal } from "../support/deal";
import { invite } from "./plans";

const t = await startBench({ BENCH_ALLOW_PRIVATE_HOSTS: "1", SEND_CAP_EMAIL: "off" });
const smtp = await startScriptedSmtp();
afterEach(() => {
  smtp.script = () => undefined;
  smtp.dropAll();
});
afterAll(async () => {
  smtp.stop();
  await t.stop();
});

const names = (count: number) => Array.from({ length: count }, (_, n) => `Guest${n}`);

/** Ana's letter is allowed, and its server has been silent for a while before asking for the message. */
async function waitingAt(where: Point) {
  const deal = await signedDeal(t, invite);
  const server = { smtp_host: "127.0.0.1", smtp_port: smtp.port, password: "secret" };
  const { account } = await deal.person.post("/accounts", { provider: "smtp", address: deal.person.email, ...server });
  await deal.pickPeople("Ana", "Ben");
  await deal.writeAll(undefined, account.id);
  let answer = (_: Answer) => {};
  await new Promise<void>((asked) => {
    smtp.script = (point) => {
      if (point !== where) return undefined;
      setTimeout(asked, 400);
      return new Promise((resolve) => (answer = resolve));
    };
    void deal.cards().then(([ana]) => deal.allow(ana));
  });
  smtp.script = () => undefined;
  const putBack = () =>
    eventually(async () => expect((await deal.receipts()).map(({ type }) => type)).toContain("act_deferred"));
  return { deal, putBack, answer: (said?: Answer) => answer(said), arrived: () => smtp.to(deal.friends.Ana.email) };
}

test("a letter that waited for its server goes when nothing has changed", async () => {
  const { deal, answer, arrived } = await waitingAt("data");
  answer();
  await deal.untilStatuses(3, ["done", "held"]);
  expect(arrived()).toHaveLength(1);
});

test.each(["greeting", "data"])("a stop while the server is silent at %s keeps the letter back", async (where) => {
  const { deal, answer, arrived } = await waitingAt(where);
  await deal.tap(3, "stop");
  answer();
  await deal.untilStatuses(3, ["stopped", "stopped"]);
  expect(arrived()).toEqual([]);
});

test.each([undefined, "451 4.3.0 Later"])("a new address during the wait is asked about (%s)", async (said) => {
  const { deal, answer, arrived, putBack } = await waitingAt("data");
  await deal.person.patch(`/contacts/${deal.friends.Ana.id}`, { emails: ["ana@moved.test"] });
  answer(said);
  await putBack();
  await t.wait(MINUTE);
  await deal.untilStatuses(3, ["held", "held"]);
  expect(arrived()).toEqual([]);
});

test("one person cannot use up the mailbox's day, and people who race cannot pass it", async () => {
  const limited = await startBench({ SEND_CAP_EMAIL: "off", BENCH_MAILBOX_DAILY_LIMIT: "30" });
  const deals = [];
  for (const count of [32, 3, 3, 3, 3]) {
    const deal = await signedDeal(limited, invite);
    await deal.pickPeople(...names(count));
    await deal.writeAll();
    deals.push(deal);
  }
  const [greedy, ...others] = deals;
  const sent = async (deal) => (await deal.statuses(3)).filter((status) => status === "done").length;
  const sentByOthers = async () => (await Promise.all(others.map(sent))).reduce((sum, count) => sum + count);

  await greedy.allowAll();
  await greedy.untilLine(3, "27 of 32 sent · 5 go tomorrow");
  const cards = await Promise.all(others.map((deal) => deal.cards()));
  // A page's tap has a key, which is stored after the deal's change.
  const tap = ({ id, person }, index) =>
    person.post(
      `/deals/${id}/allow`,
      { acts: cards[index].map(({ act_id, hash }) => ({ act_id, hash })) },
      { "idempotency-key": id },
    );
  await Promise.all(others.map(tap));
  await eventually(async () => expect(await sentByOthers()).toBe(3));
  expect(await limited.bench.query("select sent from mailbox_days")).toEqual([{ sent: 30 }]);

  await limited.wait(DAY);
  await eventually(async () => expect([await sent(greedy), await sentByOthers()]).toEqual([32, 12]));
  await limited.stop();
});
