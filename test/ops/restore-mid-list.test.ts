import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { backUp } from "../../lib/features/ops/backup/back-up";
import { readSettings } from "../../lib/platform/settings/read-settings";
import { restore } from "../../scripts/cli/restore";
import { theBench } from "../support/command";
import { signedDeal } from "../support/deal";
import { eventually } from "../support/eventually";
import { startBenchProcess } from "../support/process";
import { DAY, HOUR } from "../support/stage";

const t = await startBenchProcess({ SEND_CAP_EMAIL: "off", BENCH_ALLOW_PRIVATE_HOSTS: "1" });
afterAll(t.stop);

test("back up in the middle of a list, send on, restore: nothing goes twice", async () => {
  const file = join(t.env.BENCH_DATA_DIR, "backup.gz");
  const deal = await signedDeal(t, [{ verb: "emails", do_line: "Invite each friend" }]);
  await deal.pickPeople("Ana", "Ben", "Cy");
  await deal.writeAll();
  await deal.allow((await deal.cards())[0]);
  await deal.untilMail("Ana");
  await eventually(async () => expect((await deal.statuses(3))[0]).toBe("done"));

  // In the backup Ana's has gone, Ben's is allowed but still here, and Cy's is a card that waits.
  await t.operator.post("/sending", { paused: true });
  await deal.allow((await deal.cards())[0]);
  expect(await theBench(["backup", file], t.env)).toMatchObject({ code: 0 });
  await t.operator.post("/sending", { paused: false });
  await deal.untilMail("Ben");
  await deal.allowAll();
  await deal.untilLine(3, "3 sent");

  await t.kill("SIGTERM");
  expect(await theBench(["restore", file, "--replace"], t.env)).toMatchObject({ code: 0 });
  await t.restart();
  await t.operator.post("/sending", { paused: false });
  await t.wait(HOUR);
  await deal.allowAll();
  await t.restart();

  expect(await deal.statuses(3)).toEqual(["done", "set_aside", "set_aside"]);
  expect((await t.operator.get("/acts")).acts.map(({ kind }) => kind)).toEqual(["unconfirmed", "unconfirmed"]);
  expect(["Ana", "Ben", "Cy"].map((name) => deal.mailsTo(name).length)).toEqual([1, 1, 1]);
}, 300_000);

test("a restore keeps the test clock, so a date that has gone since the backup is in doubt", async () => {
  const file = join(t.env.BENCH_DATA_DIR, "yesterday.gz");
  await t.setClock("2040-03-05T10:00Z");
  const deal = await signedDeal(t, [
    { verb: "emails", do_line: "A joke a day", repeats: { cadence: "daily", days: 3 } },
  ]);
  await deal.pickPeople("Ana");
  await deal.writeAll();
  await deal.allowAll();
  await eventually(async () => expect((await deal.statuses(3))[0]).toBe("done"));
  await backUp(readSettings(t.env), file);
  await t.wait(DAY + 60_000);
  await eventually(() => expect(deal.mailsTo("Ana")).toHaveLength(2));

  await t.kill("SIGTERM");
  await restore(readSettings(t.env), file, { replace: true });
  await t.restart();
  await t.operator.post("/sending", { paused: false });
  expect(await deal.statuses(3)).toEqual(["done", "set_aside", "running"]);
}, 300_000);

test("after a restore under a new key, a deal asks for its account again and goes on", async () => {
  const [file, newKey] = [join(t.env.BENCH_DATA_DIR, "old-key.gz"), { BENCH_SECRET_KEY: "a new key" }];
  const deal = await signedDeal(t, [{ verb: "emails", do_line: "Invite each friend" }]);
  const { person } = deal;
  const mailbox = { address: person.email, password: "x", smtp_host: "127.0.0.1", smtp_port: t.smtp.port };
  const link = async () => (await person.post("/accounts", { provider: "smtp", ...mailbox })).account.id;
  const retried = () => person.post("/agents", {}, { "idempotency-key": "before" });
  await retried();
  await deal.pickPeople("Ana");
  await deal.writeAll(undefined, await link());

  await t.kill("SIGTERM");
  await backUp(readSettings(t.env), file);
  await restore(readSettings({ ...t.env, ...newKey }), file, { replace: true, newKey: true });
  await t.restart(newKey);
  await t.operator.post("/sending", { paused: false });

  expect((await person.get("/accounts")).accounts).toEqual([]);
  expect(await retried()).toMatchObject({ ok: true });
  const [{ act_id }] = (await deal.currentStep()).acts;
  await person.post(`/acts/${act_id}/request-changes`, { note: "It did not go. Write it again." });
  await deal.sendAll(undefined, await link());
  await deal.untilStatuses(3, ["done"]);
}, 300_000);
