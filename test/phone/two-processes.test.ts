import { expect, onTestFinished, test } from "vitest";
import { eventually, POSTGRES_URL } from "../support/bench";
import { startBenchProcess } from "../support/process";
import { startPhoneBench, TALKS } from "./phone-bench";

test.skipIf(!POSTGRES_URL)(
  "a call's stream is taken once across two processes, and its answer outlives them",
  async () => {
    const { t, twilio, phoneDeal, polledUntil } = await startPhoneBench({}, startBenchProcess, onTestFinished);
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
  },
);
