import { expect, onTestFinished, test } from "vitest";
import { POSTGRES_URL } from "../support/bench";
import { signedDeal } from "../support/deal";
import { startBenchProcess } from "../support/process";
import { DAY } from "../support/stage";

const NAMES = Array.from({ length: 12 }, (_, index) => `Friend ${index + 1}`);

test.skipIf(!POSTGRES_URL)("two workers ticking together send each item once", async () => {
  const t = await startBenchProcess({ BENCH_ROLE: "web", SEND_CAP_EMAIL: "off" });
  onTestFinished(t.stop);
  await Promise.all([t.another({ BENCH_ROLE: "worker" }), t.another({ BENCH_ROLE: "worker" })]);
  await t.setClock("2040-06-04T10:00Z");

  const daily = { verb: "emails", do_line: "A joke a day", repeats: { cadence: "daily", days: 3 } };
  const deals = await Promise.all([1, 2, 3].map(() => signedDeal(t, [daily])));
  for (const deal of deals) await deal.pickPeople(...NAMES);
  await Promise.all(deals.map((deal) => deal.sendAll()));

  for (const line of ["12 of 36 sent", "24 of 36 sent", "36 sent"]) {
    await Promise.all(deals.map((deal) => deal.untilLine(3, line)));
    await t.wait(DAY);
  }
  const received = deals.flatMap((deal) =>
    NAMES.map((name) => deal.mailsTo(name).map((mail) => mail.text?.match(/Day \d/)?.[0])),
  );
  expect(received).toEqual(received.map(() => ["Day 1", "Day 2", "Day 3"]));
});
