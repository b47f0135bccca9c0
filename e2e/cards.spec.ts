import { signedDeal } from "../test/support/deal";
import { button, expect, heading, look, stepRow, test, unfold, visit } from "./support";

const INVITE = { verb: "emails", do_line: "Invite each friend" };
const ALLOW = "**/api/person/deals/*/allow";

async function threeLetters(page, product, steps = [INVITE]) {
  const deal = await signedDeal(product, steps);
  await deal.pickPeople("Ana", "Ben", "Cy");
  await deal.writeAll();
  await visit(page, product, deal.person, `/deals/${deal.id}`);
  return deal;
}

test("the next card is there before the bench answers, and a double tap allows only one", async ({ page, product }) => {
  const deal = await threeLetters(page, product);
  const held = [];
  await page.route(ALLOW, (route) => held.push(route));

  await button(page, "Allow").dblclick();
  await expect(heading(page, "Email to Ben")).toBeVisible();
  expect(await deal.statuses(3)).toEqual(["held", "held", "held"]);

  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await expect(stepRow(page, 3)).toContainText("1 of 3 sent");
  await expect(button(page, "Allow")).toBeEnabled();
  await expect(heading(page, "Email to Ben")).toBeVisible();
  expect(held).toHaveLength(1);
});

test("on a bad connection a tap says so, is tried again, and acts once", async ({ page, product, context }) => {
  const deal = await threeLetters(page, product);
  await expect(button(page, "Allow")).toBeEnabled();

  await context.setOffline(true);
  await button(page, "Allow").click();
  await expect(page.getByText("The connection is poor")).toBeVisible();
  await look(page, "bad-connection");
  await context.setOffline(false);
  await deal.untilMail("Ana");
  await expect(page.getByText("The connection is poor")).toBeHidden();

  // This one arrives and only its answer is lost. Without its key, a second try would be a second message.
  let tries = 0;
  await page.route("**/messages", async (route) => {
    const response = await route.fetch();
    await (++tries === 1 ? route.abort() : route.fulfill({ response }));
  });
  await page.getByText(`Write to ${deal.agent.handle}`).click();
  await page.getByLabel("Your message").fill("Keep them short.");
  await button(page, "Send message").click();
  await expect(page.getByLabel("Your message")).toHaveValue("");
  expect(tries).toBe(2);
  expect((await deal.step(3)).messages.map(({ text }) => text)).toEqual(["Keep them short."]);
  expect(deal.mailsTo("Ana")).toHaveLength(1);
});

test("a tap on words that have changed allows nothing, and brings the new words", async ({ page, product }) => {
  const deal = await signedDeal(product, [INVITE]);
  await deal.pickPeople("Ana");
  const form = await deal.form("propose_act");
  await deal.writeAll();
  await page.route("**/api/person/live", (route) => route.abort());
  await visit(page, product, deal.person, `/deals/${deal.id}`);

  await deal.submit(form, { body_text: "Quite other words." });
  await button(page, "Allow").click();
  await expect(page.getByText("nothing was allowed")).toBeVisible();
  await button(page, "Open it").click();
  await expect(page.getByText("Quite other words.")).toBeInViewport();
  expect(await deal.statuses(3)).toEqual(["held"]);
  await look(page, "stale");
});

test("edit and allow, request changes and deny, and the closing card", async ({ page, product }) => {
  const deal = await threeLetters(page, product);

  await button(page, "Edit").click();
  await page.getByLabel("Message", { exact: true }).fill("My own words.");
  await look(page, "edit");
  await button(page, "Allow as edited").click();
  expect((await deal.untilMail("Ana")).text).toContain("My own words.");

  await expect(heading(page, "Email to Ben")).toBeVisible();
  await button(page, "Request changes").click();
  await page.getByLabel("What should change?").fill("Warmer, please.");
  await button(page, "Send it back").click();

  await expect(heading(page, "Email to Cy")).toBeVisible();
  await button(page, "Deny").click();
  await button(page, "Deny it").click();
  await deal.untilStatuses(3, ["done", "set_aside", "set_aside"]);
  expect((await deal.currentStep()).repeats.set_aside.map(({ kind }) => kind)).toEqual(["sent_back", "denied"]);

  await deal.skip("Ben", { reason: "I could not find warmer words." });
  await deal.skip("Cy");
  await expect(stepRow(page, 3)).toContainText("1 sent, 2 skipped");
  await unfold(page, 3);
  await expect(stepRow(page, 3)).toContainText(/Skipped by the agent.*I could not find warmer words/);
  await look(page, "closing-card");
  await button(page, /^Ana/).click();
  await expect(page.getByRole("dialog")).toContainText("My own words.");
});

test("the answer to Not yet is on the finish when it comes back", async ({ page, product }) => {
  const deal = await threeLetters(page, product);
  await deal.allowAll();
  await button(page, "Not yet").click();
  await page.getByLabel("What is missing?").fill("Did all three get it?");
  await button(page, "Send it back").click();
  await expect(heading(page, "It is the agent’s turn")).toBeVisible();
  await deal.fileOutcome({ note: "Yes, and none bounced." });
  await expect(page.locator("#step-4")).toContainText(/Do you approve.*Did all three get it.*Yes, and none bounced/);
});

test("Yes asks first while an answer to a reply waits", async ({ page, product }) => {
  const deal = await threeLetters(page, product);
  await deal.allowAll();
  await expect(button(page, "Yes")).toBeVisible();
  await deal.reply("Ana", "What time?");
  await deal.submit(await deal.form("propose_act"));
  await expect(heading(page, "Answer to Ana")).toBeVisible();
  await button(page, "Yes").click();
  await expect(page.getByRole("dialog")).toContainText("You have not allowed the answer to Ana");
  await look(page, "yes-asks-first");
  await button(page, "Say yes anyway").click();
  await expect(heading(page, "Complete")).toBeVisible();
  await look(page, "answer-after-yes");
  await button(page, "Allow").click();
  await deal.untilMail("Ana", 2);
});

test("letters can be allowed from the keyboard", async ({ page, product }) => {
  const deal = await threeLetters(page, product);
  await expect(button(page, "Allow")).toBeEnabled();
  await button(page, "Allow").press("Enter");
  await expect(heading(page, "Email to Ben")).toBeFocused();
  await expect(button(page, "Allow")).toBeEnabled();
  for (const name of ["Edit", "Request changes", "Deny", "Allow"]) {
    await page.keyboard.press("Tab");
    await expect(button(page, name)).toBeFocused();
  }
  await page.keyboard.press("Enter");
  await deal.untilStatuses(3, ["done", "done", "held"]);
});

test("after the end, a reply comes to the person, who answers it", async ({ page, product }) => {
  const deal = await signedDeal(product, [INVITE]);
  await deal.pickPeople("Ana");
  await deal.sendAll();
  await deal.untilLine(3, "1 sent");
  await deal.finish();
  await visit(page, product, deal.person, `/deals/${deal.id}`);

  await deal.reply("Ana", "Is it at https://cafe.example/table?");
  await expect(page.getByRole("link", { name: "https://cafe.example/table" })).toHaveAttribute(
    "href",
    /^\/out\?.*from=Ana/,
  );
  await page.getByLabel("Your answer to Ana").fill("Yes, at seven.");
  await expect(heading(page, "Complete")).toBeVisible();
  await expect(page.getByText("Complete.")).toHaveCount(0);
  await look(page, "late-reply");
  await button(page, "Send answer").click();
  expect((await deal.untilMail("Ana", 2)).text).toContain("Yes, at seven.");
});
