import { beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { readDeal } from "../../lib/features/deals/store/find-deal";
import { DEAL_TIMERS } from "../../lib/features/deals/wake-deals";
import { Outage } from "../../lib/platform/errors/is-outage";
import { wakeAllDue, wakeDue } from "../../lib/worker/sweep";
import { DAY, POSTGRES_URL, startBench, type TestBench } from "../support/bench";
import { signedDeal } from "../support/deal";

describe.skipIf(!POSTGRES_URL)("on Postgres", () => {
  let t: TestBench;
  beforeAll(async () => {
    // With no worker, the only sweeps are the tests' own.
    t = await startBench({ BENCH_ROLE: "web", LOG_LEVEL: "silent" });
    return t.stop;
  });

  async function dueDeals(count) {
    const ids = [];
    while (ids.length < count) ids.push((await signedDeal(t, [{ verb: "prepares", do_line: "Write the guide" }])).id);
    await t.bench.query("update deals set wake_at = now() - interval '1 minute' where id = any($1)", [ids]);
    const wake = vi.spyOn(DEAL_TIMERS, "wake");
    onTestFinished(() => wake.mockRestore());
    return { ids, wake, woken: () => wake.mock.calls.map(([, id]) => id).sort() };
  }

  test("sweeps that run together wake each due deal once", async () => {
    const { ids, woken } = await dueDeals(6);
    await Promise.all([wakeDue(t.bench, DEAL_TIMERS), wakeDue(t.bench, DEAL_TIMERS), wakeAllDue(t.bench)]);
    expect(woken()).toEqual(ids.sort());
  });

  test("a deal that waits in vain for a lock is not blamed, and the others are woken", async () => {
    const { ids, wake } = await dueDeals(3);
    wake.mockRejectedValueOnce(new Outage("A lock is held."));
    await wakeDue(t.bench, DEAL_TIMERS);
    expect(wake).toHaveBeenCalledTimes(3);
    expect(await t.bench.query("select from deals where wake_failures > 0 and id = any($1)", [ids])).toEqual([]);
    await wakeDue(t.bench, DEAL_TIMERS);
  });

  test("a pause ends when the operator resumes, however late a deal is woken", async () => {
    const deal = await signedDeal(t, [
      { verb: "emails", do_line: "Send a joke a day", repeats: { cadence: "daily", days: 3, of_step: "who" } },
    ]);
    await t.operator.post("/sending", { paused: true });
    await wakeAllDue(t.bench);
    await t.operator.post("/sending", { paused: false });
    const resumedBy = t.bench.now();
    await t.wait(2 * DAY);
    const { pauses } = (await readDeal(t.bench, { dealId: deal.id })).deal;
    expect(pauses).toHaveLength(1);
    expect(pauses[0].to).toBeLessThanOrEqual(resumedBy);
  });

  test("a deal that throws backs off, and one that stays due does not keep the sweep going", async () => {
    const { ids, wake, woken } = await dueDeals(2);
    wake.mockImplementation(async (_tx, id) => id === ids[0] && Promise.reject(new Error("No.")));
    await wakeAllDue(t.bench);
    expect(new Set(woken())).toEqual(new Set(ids));
    expect(await t.bench.query("select id from deals where wake_failures > 0")).toEqual([{ id: ids[0] }]);
  });
});
