import { expect, onTestFinished, test } from "vitest";
import { startStripe } from "../stand-ins/stripe";
import { DAY, eventually, POSTGRES_URL } from "../support/bench";
import { startBenchProcess } from "../support/process";
import { fundedMoves } from "./funded";

const PLAN = [
  { verb: "who", who: "person" },
  { verb: "emails", do_line: "Invite each friend", line_item_amount: 1500 },
  {
    verb: "emails",
    do_line: "Nudge the quiet ones",
    only_if: { step: 2, outcome: "no_reply", after_days: 3 },
    line_item_amount: 500,
  },
];

test.skipIf(!POSTGRES_URL)(
  "a funded walk, with a crash between a transfer and its record (needs TEST_POSTGRES_URL)",
  async () => {
    const stripe = await startStripe();
    const t = await startBenchProcess(stripe.env);
    onTestFinished(() => t.stop().finally(stripe.stop));
    const funded = fundedMoves(t, stripe);
    const deal = await funded.paidDeal(5000, PLAN);
    await deal.untilMoved(0, 0);

    stripe.faults.set("POST transfers", "hang");
    await deal.pickPeople("Ana");
    await deal.sendAll();
    await eventually(() => expect(stripe.moved(deal.url).paid).toBe(1500));
    expect((await deal.money()).paid_cents).toBe(0);
    await t.kill();

    stripe.faults.clear();
    stripe.forgetKeys();
    await funded.endWaits();
    await t.restart();
    await deal.untilMoved(1500, 0);

    await deal.reply("Ana");
    await deal.dismissReplies();
    await t.wait(4 * DAY);
    await deal.untilLine(4, "1 not needed");
    await deal.untilMoved(1500, 500);

    await deal.finish("yes");
    await deal.untilMoved(4500, 500);
    expect(stripe.books.transfers.map(({ amount }) => amount)).toEqual([1500, 3000]);
    const row = JSON.parse((await t.anyone.send("GET", "/receipts.jsonl")).text);
    expect(row).toMatchObject({ lane: "funded", C_usd: 45, B_usd: 50, toll_dollars_cents: 4500 });
  },
  120_000,
);
