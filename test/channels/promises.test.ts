import { afterAll, describe, expect, test } from "vitest";
import { DAY, eventually, HOUR, startBench, unique } from "../support/bench";
import { signedDeal } from "../support/deal";
import { startChannels } from "./channels";

const CAP = 3;

const outside = await startChannels();
const caps = ["EMAIL", "TEXT", "CALL", "POST"].map((channel) => [`SEND_CAP_${channel}`, String(CAP)]);
const t = await startBench({ ...outside.env, ...Object.fromEntries(caps) });
afterAll(async () => {
  await outside.stop();
  await t.stop();
});

describe.each(Object.entries(outside.channels))("%s", (_name, channel) => {
  const { gone } = channel;

  /** A list with every act written and the account chosen. Nothing is allowed yet. */
  async function written(...names) {
    const repeats = { of_step: "who", pace: "all_at_once" };
    const deal = await signedDeal(t, [{ verb: "who" }, { ...channel.step, do_line: "One for each", repeats }]);
    const account = channel.open(deal.person);
    const accountId = await account.link();
    const targets = names.map((name) => {
      const id = `friend-${unique()}`;
      return {
        name,
        email: `${id}@friends.test`,
        phone: outside.newNumber(),
        text: `Fish & chips, ${name}? Ça va 🐟 ${id}`,
      };
    });
    await deal.pickPeople(...targets.map(({ name, email, phone }) => ({ name, emails: [email], phones: [phone] })));
    const forms = await deal.forms("propose_act");
    for (const [index, { text }] of targets.entries()) await deal.submit(forms[index], channel.words(text));
    await deal.tap(3, "account", { account: accountId });

    /** The provider holds each item's exact words this many times, and nothing else of it. */
    const untilTaken = (...counts) =>
      eventually(async () =>
        expect(await Promise.all(targets.map(channel.taken))).toEqual(
          targets.map(({ text }, index) => Array(counts[index]).fill(text)),
        ),
      );
    const count = async (wanted) => (await deal.receipts()).filter(({ type }) => type === wanted).length;
    return { ...deal, account, targets, untilTaken, count };
  }

  test("nothing goes before Allow, and a double tap sends the exact words once", async () => {
    const deal = await written("Ana", "Ben");
    await t.wait(HOUR);
    expect(await deal.count("act_attempted")).toBe(0);
    await deal.untilTaken(0, 0);

    const [ana] = await deal.cards();
    await Promise.all([deal.allow(ana), deal.allow(ana)]);
    await eventually(async () => expect(await deal.count("act_sent")).toBe(1));
    await deal.allow(ana);
    await t.wait(HOUR);
    expect([await deal.statuses(3), await deal.count("act_attempted")]).toEqual([[gone, "held"], 1]);
    await deal.untilTaken(1, 0);
  });

  test("one refused item stops no other", async () => {
    const deal = await written("Ana", "Ben", "Cy");
    channel.refuse(deal.targets[1]);
    await deal.allowAll();
    await deal.untilStatuses(3, [gone, "set_aside", gone]);
    await deal.untilTaken(1, 0, 1);
    expect((await deal.step(3)).items[1].kind).toBe("item");
    expect(await deal.turn()).toBe("agent");
  });

  test("a lost acknowledgement is never sent again", async () => {
    const deal = await written("Ana", "Ben");
    channel.loseAnswer(deal.targets[0]);
    await deal.allowAll();
    if (channel.readsBack) {
      await eventually(async () => expect(await deal.count("act_sent")).toBe(2));
    } else {
      await eventually(async () => expect((await deal.step(3)).items[0].kind).toBe("unconfirmed"));
      expect(await deal.forms("propose_act")).toEqual([]);
    }
    await t.wait(2 * HOUR);
    await deal.untilStatuses(3, [channel.readsBack ? gone : "set_aside", gone]);
    expect(await deal.count("act_attempted")).toBe(2);
    await deal.untilTaken(1, 1);
  });

  test("a dead account pauses the step, and it resumes with no new approval", async () => {
    const deal = await written("Ana", "Ben");
    deal.account.revoke();
    await deal.allowAll();
    await eventually(async () => expect(await deal.count("act_failed")).toBe(2));
    expect([(await deal.step(3)).account.state, await deal.turn()]).toEqual(["broken", "person"]);
    await deal.untilTaken(0, 0);

    await deal.account.link();
    await deal.untilTaken(1, 1);
    await deal.untilStatuses(3, [gone, gone]);
    expect(await deal.count("act_allowed")).toBe(2);
  });

  test(channel.isCapped ? "what is over the cap goes tomorrow" : "it has no cap", async () => {
    await t.setClock(`${new Date(t.bench.now() + DAY).toISOString().slice(0, 10)}T10:00Z`);
    const deal = await written("Ana", "Ben", "Cy", "Di");
    await deal.allowAll();
    if (channel.isCapped) {
      await deal.untilTaken(1, 1, 1, 0);
      await eventually(async () => expect(await deal.count("act_sent")).toBe(CAP));
      expect((await deal.step(3)).line).toMatch(/1 go(es)? tomorrow/);
      await t.wait(DAY);
    }
    await deal.untilTaken(1, 1, 1, 1);
  });
});
