import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, expect, test } from "vitest";
import { startScriptedSmtp } from "../stand-ins/scripted-smtp";
import { eventually, HOUR, MINUTE } from "../support/bench";
import { signedDeal } from "../support/deal";
import { startBenchProcess } from "../support/process";
import { invite } from "./plans";

// The letters go through the person's own server, so that the bench's notices do not come into its log.
const smtp = await startScriptedSmtp();
const t = await startBenchProcess({ BENCH_ALLOW_PRIVATE_HOSTS: "1", SEND_CAP_EMAIL: "off" });
afterAll(async () => {
  smtp.stop();
  await t.stop();
});

async function letterAwaitingAllow(names = ["Ana"]) {
  const deal = await signedDeal(t, invite);
  const server = { smtp_host: "127.0.0.1", smtp_port: smtp.port, password: "secret" };
  const { account } = await deal.person.post("/accounts", { provider: "smtp", address: deal.person.email, ...server });
  await deal.pickPeople(...names);
  await deal.writeAll(undefined, account.id);
  return deal;
}

/** Kills the bench as the letter reaches this point, or just after the server has said yes to it. */
function killAt(where: string): Promise<void> {
  return new Promise((killed) => {
    smtp.script = async (point) => {
      if (where === "accepted" && point === "dot") setImmediate(() => t.kill().then(killed));
      if (where === point) await t.kill().then(killed);
    };
  });
}

test.each([
  ["greeting", /^done$/, [1]],
  ["auth", /^done$/, [1]],
  ["mail", /^done$/, [1]],
  ["rcpt", /^done$/, [1]],
  ["data", /^done$/, [1]],
  ["body", /^unconfirmed$/, [0, 1]],
  ["dot", /^unconfirmed$/, [1]],
  ["accepted", /^(done|unconfirmed)$/, [1]],
])("killed at %s, the letter ends as %s, and never goes twice", { timeout: 120_000 }, async (where, ending, logged) => {
  const deal = await letterAwaitingAllow();
  const cards = await deal.cards();
  const killed = killAt(where);
  // The tap's answer may die with the process, and then the page taps again.
  await deal.allow(...cards).catch(() => {});
  await killed;
  smtp.script = () => undefined;
  await t.restart();
  await deal.allow(...cards).catch(() => {});

  await t.wait(11 * MINUTE);
  await eventually(async () => {
    await t.wait(MINUTE);
    const [{ status, kind }] = (await deal.step(3)).items;
    expect(kind ?? status).toMatch(ending);
  });

  // Once a later letter has been to the server and back, a second try of this one would have been too.
  await t.wait(2 * HOUR);
  const later = await letterAwaitingAllow();
  await later.allowAll();
  await later.untilLine(3, "1 sent");
  await eventually(() => expect(logged).toContain(smtp.to(deal.friends.Ana.email).length));
});

test("killed in the middle of a list, only the last letters are in doubt", async () => {
  const names = Array.from({ length: 20 }, (_, index) => `Guest${index}`);
  const deal = await letterAwaitingAllow(names);
  const cards = await deal.cards();
  let dots = 0;
  const killed = new Promise((resolve) => {
    smtp.script = async (point) => void (point === "dot" && ++dots === 11 && resolve(await t.kill()));
  });
  await deal.allow(...cards).catch(() => {});
  await killed;
  await t.restart();

  await t.wait(11 * MINUTE);
  await eventually(async () => {
    await t.wait(MINUTE);
    expect(await deal.statuses(3)).not.toContain("running");
  });
  const { items } = await deal.step(3);
  const inDoubt = items.filter(({ kind }) => kind === "unconfirmed");
  expect(inDoubt.length).toBeGreaterThan(0);
  expect(inDoubt.length).toBeLessThanOrEqual(4);
  const others = items.filter((item) => !inDoubt.includes(item));
  expect(others.map(({ status, label }) => [status, smtp.to(deal.friends[label].email).length])).toEqual(
    others.map(() => ["done", 1]),
  );
});

async function stalledAt(where: string) {
  const deal = await letterAwaitingAllow();
  let answer = () => {};
  smtp.script = (point) => (point === where ? new Promise((resolve) => (answer = resolve)) : undefined);
  smtp.dropAll();
  await deal.allowAll();
  await sleep(2000);
  smtp.script = () => undefined;
  return { deal, answer: () => answer(), arrived: () => smtp.to(deal.friends.Ana.email).length };
}

test("a stalled attempt that was given up for lost hands nothing over when its server wakes", async () => {
  const { deal, answer, arrived } = await stalledAt("data");
  await t.wait(11 * MINUTE);
  await eventually(async () => expect((await deal.receipts()).map(({ type }) => type)).toContain("act_deferred"));
  await t.wait(MINUTE);
  await deal.untilLine(3, "1 sent");
  answer();
  await sleep(2000);
  expect(arrived()).toBe(1);
});
