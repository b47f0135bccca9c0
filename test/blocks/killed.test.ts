import { afterAll, expect, test } from "vitest";
import { eventually, MINUTE } from "../support/bench";
import { signedDeal } from "../support/deal";
import { startBenchProcess } from "../support/process";
import { doorIn, eventsIn, MEET } from "./invitee";

const t = await startBenchProcess();
afterAll(t.stop);

test("killed while a calendar invitation is leaving, the bench says so and does not send it again", async () => {
  const start = "2041-05-06T10:00:00Z";
  const deal = await signedDeal(t, [MEET]);
  await deal.pickPeople({ name: "Ana", fault: "hang" });
  await deal.sendAll({ duration_min: 30, times: [start] });
  const door = doorIn(await deal.untilMail("Ana"));
  t.smtp.release();
  await t.anyone.post(door, { answer: "yes", start });
  await deal.untilMail("Ana", 2);

  await t.restart({}, "SIGKILL");
  await t.wait(11 * MINUTE);
  const [item] = await eventually(async () => {
    const { items } = await deal.step(3);
    expect(JSON.stringify(items)).toContain("the invitee's calendar invitation may not have gone");
    return items;
  });
  expect([item.result, eventsIn(deal.mailsTo("Ana")).length]).toEqual(["yes", 1]);
  await eventually(() =>
    expect(t.smtp.to(deal.person.email).some(({ text }) => text.includes("may not have gone"))).toBe(true),
  );
});
