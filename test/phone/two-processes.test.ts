import { describe, expect, test } from "vitest";
import { eventually, POSTGRES_URL } from "../support/bench";
import { startBenchProcess } from "../support/process";
import { startPhoneBench, TALKS } from "./phone-bench";

describe.skipIf(!POSTGRES_URL)("a call's stream on one process, and its status on another", async () => {
  if (!POSTGRES_URL) return test("needs Postgres");
  const { t, twilio, phoneDeal, polledUntil } = await startPhoneBench({}, startBenchProcess);

  test("the stream is taken once across both, and an answer outlives the process that heard it", async () => {
    const other = await t.another({ BENCH_ROLE: "web" });
    const deal = await phoneDeal([TALKS], ["Ana", "Ben"]);
    await deal.go();
    const ana = await deal.pickUp("Ana", { via: other.url });
    const ben = await deal.pickUp("Ben", { via: other.url });
    await expect(twilio.pickUp(ana.call)).rejects.toThrow("401");

    for (const { model, call } of [ben, ana]) {
      model.report({ answer: "yes", summary: "Will come." });
      await eventually(() => expect(model.got("response.create")).toHaveLength(2));
      await twilio.endCall(call);
    }
    ana.line.hangUp();
    await deal.untilStatuses(3, ["done", "running"]);

    await other.kill();
    await polledUntil(async () => expect(await deal.item("Ben")).toMatchObject({ status: "done", result: "yes" }));
    expect(twilio.callsTo(deal.numbers.Ben)).toHaveLength(1);
  });
});
