import { afterAll, describe, expect, test } from "vitest";
import { mailboxDay } from "../../lib/core/walk/caps";
import { takeFromMailbox } from "../../lib/features/deals/mailbox-day";
import { WAKE_JOB } from "../../lib/features/deals/wake-deals";
import { eventually, startBench } from "../support/bench";
import { onServer, POSTGRES_URL } from "../support/database";
import { signedDeal } from "../support/deal";

describe.skipIf(!POSTGRES_URL)("while a frozen process holds one person's lock", async () => {
  const t = await startBench({ LOG_LEVEL: "silent" });
  afterAll(t.stop);

  async function retrying() {
    const deal = await signedDeal(t, [{ verb: "emails", do_line: "Invite each friend" }]);
    await deal.pickPeople({ name: "Ana", fault: "busy" });
    await deal.sendAll();
    await eventually(async () => expect((await deal.receipts()).map(({ type }) => type)).toContain("act_deferred"));
    return deal;
  }

  const whileFrozenOn = (person, meanwhile) =>
    onServer(t.env.DATABASE_URL, async (frozen) => {
      await frozen.query("begin");
      await frozen.query("select from people where id = $1 for no key update", [person.id]);
      await frozen.query("select from deals where person_id = $1 for no key update", [person.id]);
      return meanwhile();
    });

  const waitersInPostgres = async () =>
    (
      await t.bench.query(
        "select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'",
      )
    ).length;
  const postWants = (person, length) =>
    Array.from({ length }, (_, n) => person.send("POST", "/wants", { want: `One more job, number ${n}` }));
  const wakeByJob = (dealId) => t.bench.transact((tx) => tx.enqueue(WAKE_JOB, { dealId }));

  test("another's timer still runs, and their own calls are told to come back", async () => {
    const [held, other] = [await retrying(), await retrying()];
    await whileFrozenOn(held.person, async () => {
      const refused = Promise.all(postWants(held.person, 20));
      await t.wait(60_000);
      await other.untilMail("Ana", 1);
      for (const reply of await refused)
        expect(reply).toMatchObject({ status: 503, body: { code: "unavailable", retry_after: 5 } });
    });
    await held.untilMail("Ana", 1);
  });

  test("their calls and jobs take one connection, strangers' go by, and all are done once it lets go", async () => {
    const [held, other] = [await retrying(), await retrying()];
    const jobsLeft = async ({ id }) =>
      (await t.bench.query("select from pgboss.job where data -> 'data' ->> 'dealId' = $1", [id])).length;

    const calls = await whileFrozenOn(held.person, async () => {
      const calls = postWants(held.person, 30);
      for (let n = 0; n < 70; n++) await wakeByJob(held.id);
      await eventually(() => expect(t.bench.lines.waiting).toBe(99));
      expect(await waitersInPostgres()).toBe(1);

      await other.person.post("/wants", { want: "A stranger's job" });
      await wakeByJob(other.id);
      await eventually(async () => expect(await jobsLeft(other)).toBe(0));
      expect(t.bench.lines.waiting).toBe(99);
      return calls;
    });
    expect((await Promise.all(calls)).map(({ status }) => status)).toEqual(calls.map(() => 200));
    await eventually(async () => expect(await jobsLeft(held)).toBe(0));
  });

  test("a transaction that has begun a send and then hangs does not hold the mailbox from others", async () => {
    const other = await signedDeal(t, [{ verb: "emails", do_line: "Invite each friend" }]);
    await other.pickPeople("Ana");
    await other.writeAll();
    await t.bench.transact(async (tx) => {
      takeFromMailbox(tx, mailboxDay(t.bench.now()), 1);
      await tx.query("select");
      await other.allowAll();
      expect((await other.untilMail("Ana")).recipients).toEqual([other.friends.Ana.email]);
    });
  });

  test("the test clock waits for a lock that is soon let go, and answers with that deal advanced", async () => {
    const held = await retrying();
    const { moved } = await whileFrozenOn(held.person, async () => {
      const moved = t.wait(60_000);
      await eventually(async () => expect(await waitersInPostgres()).toBe(1));
      return { moved };
    });
    await moved;
    expect(
      await t.bench.query("select from deals where id = $1 and wake_at <= $2", [held.id, new Date(t.bench.now())]),
    ).toEqual([]);
  });
});
