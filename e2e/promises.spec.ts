import { join } from "node:path";
import { signedDeal } from "../test/support/deal";
import { DAY } from "../test/support/stage";
import { button, expect, heading, look, stepRow, test, visit } from "./support";

// These move the clock by years and restore the database, so they have a bench of their own.
test.use({ settings: { SEND_CAP_EMAIL: "5" } });

const LIST = { verb: "emails", do_line: "Invite each friend", repeats: { of_step: "who", pace: "all_at_once" } };
const daily = (more) => ({ verb: "emails", do_line: "Send a joke a day", repeats: { cadence: "daily", ...more } });
const sentTo = (deal) => Object.keys(deal.friends).filter((name) => deal.mailsTo(name).length > 0);

async function written(page, product, step, names, setting = {}) {
  const deal = await signedDeal(product, [step], setting);
  await deal.pickPeople(...names);
  const forms = await deal.forms("propose_act");
  await deal.writeAll();
  await visit(page, product, deal.person, `/deals/${deal.id}`);
  return { ...deal, rewrite: (place, body_text) => deal.submit(forms[place], { body_text }) };
}

test("Allow all leaves out a refile, a rewrite and a denied card filed again, until each is opened", async ({
  page,
  product,
}) => {
  const deal = await written(page, product, LIST, ["Ana", "Ben", "Cy", "Di", "Eve"]);
  await page.getByText("Decide on this one: Ben").click();
  await button(page, "Request changes").click();
  await page.getByLabel("What should change?").fill("Warmer.");
  await button(page, "Send it back").click();
  await expect(button(page, "Allow all 4")).toBeVisible();
  await page.getByText("Decide on this one: Cy").click();
  await button(page, "Deny").click();
  await button(page, "Deny it").click();
  await expect(button(page, "Allow all 3")).toBeVisible();

  for (const place of [0, 1, 2]) await deal.rewrite(place, `Dinner is off, friend ${place}.`);
  await expect(page.getByText("3 stay out until opened")).toBeVisible();
  await page.reload();
  await expect(page.locator("#step-3")).toContainText(/Ana Changed since.*Ben Back with you.*Cy Back with you/);
  await look(page, "held-back");
  await button(page, "Allow the other 2").click();
  await deal.untilStatuses(3, ["held", "held", "held", "done", "done"]);
  expect(sentTo(deal)).toEqual(["Di", "Eve"]);

  await button(page, "Open the next").click();
  await expect(page.getByRole("dialog")).toContainText("Dinner is off, friend 0.");
  await look(page, "held-back-opened");
  await button(page, "Close").click();
  await button(page, "Allow the other 1").click();
  await deal.untilStatuses(3, ["done", "held", "held", "done", "done"]);
});

test("a card is not swapped under Allow, and an edit outlives a tap outside, Back, a reload and the swap", async ({
  page,
  product,
}) => {
  const deal = await written(page, product, { verb: "emails", do_line: "Invite" }, ["Ana", "Ben"]);
  const message = page.getByLabel("Message", { exact: true });
  await button(page, "Edit").click();
  await message.fill("My own words.");
  await page.touchscreen.tap(180, 10);
  await expect(message).toBeHidden();
  await page.getByRole("link", { name: "Contacts" }).click();
  await page.waitForURL("**/contacts");
  await page.goBack();
  await page.reload();
  await expect(button(page, "Finish your edit")).toBeVisible();

  await deal.rewrite(0, "Dinner is off.");
  await expect(page.getByText("Changed since you saw it")).toBeVisible();
  await expect(button(page, "Allow")).toHaveCount(0);
  await look(page, "swapped");
  await button(page, "Open it").click();
  await expect(page.getByText("Dinner is off.")).toBeVisible();

  await button(page, "Finish your edit").click();
  await expect(message).toHaveValue("My own words.");
  await page.getByLabel("Subject").fill("S".repeat(999));
  await button(page, "Allow as edited").click();
  await expect(page.getByLabel("Subject")).toHaveAccessibleDescription(/^It .*characters/);
  await look(page, "edit-error");
  await page.getByLabel("Subject").fill("Dinner");
  await expect(page.getByRole("dialog").getByRole("alert")).toHaveCount(0);
  await button(page, "Allow as edited").click();
  expect((await deal.untilMail("Ana")).text).toContain("My own words.");
  await expect(heading(page, "Email to Ben")).toBeVisible();
  await expect(button(page, "Allow")).toBeVisible();
});

test("13 letters under a cap of 5 show their real dates first, and go on them", async ({ page, product }) => {
  await product.setClock("2041-01-07T12:00Z");
  const names = Array.from({ length: 13 }, (_, place) => `Friend ${place + 1}`);
  const deal = await written(page, product, LIST, names);
  await expect(page.getByRole("list", { name: "When they go" }).getByRole("listitem")).toHaveText([
    "5 go at once",
    /^5 go on Tue,? 8 Jan$/,
    /^3 go on Wed,? 9 Jan$/,
  ]);
  await look(page, "thirteen-before");

  await button(page, "Allow all 13").click();
  await deal.untilLine(3, "5 of 13 sent · 5 go tomorrow, 3 later");
  await button(stepRow(page, 3), "Show the last 6").click();
  const rows = stepRow(page, 3).getByRole("listitem");
  await expect(rows.filter({ hasText: /Goes.*8 Jan/ })).toHaveCount(5);
  await expect(rows.filter({ hasText: /Goes.*9 Jan/ })).toHaveCount(3);
  await expect(page.locator("#step-4")).toContainText(/8 are still to go.*9 Jan/);
  await look(page, "thirteen-after");
  expect(sentTo(deal)).toEqual(names.slice(0, 5));

  await product.setClock("2041-01-08T23:00Z");
  await deal.untilLine(3, "10 of 13 sent · 3 go tomorrow");
  expect(sentTo(deal)).toEqual(names.slice(0, 10));
  await product.setClock("2041-01-09T00:01Z");
  await expect(stepRow(page, 3)).toContainText(/(?<!of )13 sent/);
  expect(names.map((name) => deal.mailsTo(name).length)).toEqual(Array(13).fill(1));
});

test("the off switch holds a daily step still for a week, and it loses no day", async ({ page, product }) => {
  await product.setClock("2041-02-04T10:00Z");
  const deal = await written(page, product, daily({ days: 3, pace: "after_each" }), ["Ana"], { spanDays: 4 });
  await button(page, "Allow").click();
  await deal.untilLine(3, "1 of 3 sent");

  await product.restart({ BOHO_REPEATS_ENABLED: "0" });
  await product.wait(7 * DAY);
  await page.reload();
  await expect(stepRow(page, 3)).toContainText("Paused by the operator");
  await expect(page.getByRole("main")).not.toContainText(/goes|not needed/i);
  await look(page, "switched-off");

  await product.restart();
  await page.reload();
  for (const day of [2, 3]) {
    await product.wait(DAY);
    await deal.writeAll();
    await button(page, "Allow").click();
    await deal.untilMail("Ana", day);
    await expect(stepRow(page, 3)).toContainText(day === 3 ? /(?<!of )3 sent/ : "2 of 3 sent");
  }
});

test("after a restore, a schedule that was stopped sends nothing until the person carries on", async ({
  page,
  product,
}) => {
  await product.setClock("2041-03-04T10:00Z");
  const deal = await written(page, product, daily({ days: 5 }), ["Ana"]);
  await button(page, "Allow all 5").click();
  await deal.untilLine(3, "1 of 5 sent");
  const backup = join(product.env.BENCH_DATA_DIR, "backup.gz");
  await product.command("backup", backup);
  await button(page, "Stop the rest").click();
  await button(page, "Stop them").click();
  await deal.untilLine(3, "1 sent, 4 stopped");

  await product.restart({}, () => product.command("restore", backup, "--replace"));
  await product.operator.post("/sending", { paused: false });
  await product.setClock("2041-03-06T10:05Z");
  await expect.poll(() => product.smtp.to(deal.person.email).some(({ text }) => /backup/i.test(text))).toBe(true);
  await page.reload();
  await expect(page.getByRole("main")).toContainText("restored from a backup");
  await look(page, "restored");
  expect((await deal.step(3)).counts.done).toBe(1);
  expect(deal.mailsTo("Ana")).toHaveLength(1);

  await button(page, "Carry on").click();
  await expect(button(page, "Carry on")).toBeHidden();
  // It goes on from the day of Carry on, and the days that were missed do not pile up.
  await expect.poll(async () => (await deal.step(3)).counts.done).toBe(2);
  await product.setClock("2041-03-07T10:05Z");
  await expect.poll(async () => (await deal.step(3)).counts.done).toBe(3);
  expect(deal.mailsTo("Ana")).toHaveLength(3);
});

test("the person says, on its row, whether a letter that may have gone did", async ({ page, product }) => {
  const deal = await written(
    page,
    product,
    LIST,
    ["Ana", "Ben"].map((name) => ({ name, fault: "drop" })),
  );
  await button(page, "Allow all 2").click();
  await deal.untilStatuses(3, ["set_aside", "set_aside"]);
  await expect(button(page, "It went: Ben")).toBeVisible();
  await look(page, "in-doubt");
  await button(page, "It went: Ana").click();
  await deal.untilStatuses(3, ["done", "set_aside"]);
  await button(page, "It did not go: Ben").click();
  await expect(heading(page, "Email to Ben")).toBeVisible();
  await expect(page.getByRole("main")).toContainText("may have gone");
  await deal.untilStatuses(3, ["done", "held"]);
});

test("rows say what is true of an invitation, a pause, a renamed contact and somebody who wants no more", async ({
  page,
  product,
}) => {
  const deal = await written(page, product, { verb: "emails", do_line: "Invite" }, ["Ana"]);
  const { person, friends } = deal;
  await expect(button(page, "Allow")).toBeEnabled();
  await person.patch(`/contacts/${friends.Ana.id}`, { name: "Anna", emails: [friends.Ana.email], phones: [] });
  await button(page, "Open it").click();
  await expect(heading(page, "Email to Anna")).toBeVisible();

  await product.operator.post("/sending", { paused: true });
  await button(page, "Allow").click();
  await expect(stepRow(page, 3).getByRole("listitem")).toContainText("Paused by the operator");
  await look(page, "sending-paused");
  await product.operator.post("/sending", { paused: false });
  await deal.untilLine(3, "1 sent");
  await deal.reply("Ana", "Unsubscribe");

  const next = await signedDeal(product, [{ verb: "meeting", do_line: "Meet each friend" }], { person });
  const { contact } = await person.post("/contacts", { name: "Ben", emails: ["ben@friends.test"], phones: [] });
  await next.tap(2, "answer", { contact_ids: [friends.Ana.id, contact.id] });
  await next.sendAll({ title: "Coffee", message: "When suits?", duration_min: 30, times: ["2042-01-06T10:00:00Z"] });
  await visit(page, product, person, `/deals/${next.id}`);
  await expect(stepRow(page, 3).getByRole("listitem")).toContainText([
    /Anna.*Not sent/,
    /Ben.*Sent, waiting for an answer/,
  ]);
  await expect(page.getByRole("status").filter({ hasText: "Meet each friend" })).toContainText("1 of 2");
  await look(page, "invitation-sent");
});
