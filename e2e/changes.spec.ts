import { driveDeal, signedDeal } from "../test/support/deal";
import { button, expect, heading, look, stepRow, test, unfold, visit } from "./support";

test.use({ settings: { BENCH_HOUSE_AGENT: "1", SEND_CAP_EMAIL: "off" } });

const GUESTS = ["Ana", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"];

async function withHerald(product, want) {
  const person = await product.person();
  const { target_id } = await person.post("/wants", { want, practice: true });
  const read = () => person.get(`/wants/${target_id}`);
  await expect.poll(async () => (await read()).proposals.length).toBe(1);
  await person.post(`/wants/${target_id}/pick`, { proposal_id: (await read()).proposals[0].id });
  await expect.poll(async () => (await read()).plan?.hash).toBeTruthy();
  const { deal_id } = await person.post(`/wants/${target_id}/allow`, { plan_hash: (await read()).plan.hash });
  return { ...driveDeal(product, { person }, deal_id), person };
}

test("a party of eight loses a guest, moves, and gains one", async ({ page, product }) => {
  test.slow();
  const deal = await withHerald(product, "Invite eight friends to my party on Friday");
  await deal.pickPeople(...GUESTS);
  const ivy = `ivy-${deal.id}@friends.test`;
  await deal.person.post("/contacts", { name: "Ivy", emails: [ivy], phones: [] });
  await visit(page, product, deal.person, `/deals/${deal.id}`);
  const sheet = page.getByRole("dialog");

  await test.step("all eight letters go back with one note, and then go out", async () => {
    await button(page, /^Use /).click();
    await expect(button(page, "Allow all 8")).toBeVisible();
    await button(page, "Send all back").click();
    await sheet.getByLabel("What should change?").fill("More formal");
    await button(sheet, "Send 8 cards back").click();
    await expect.poll(async () => (await deal.cards()).at(7)?.face.body_text).toMatch(/^Dear Hal,/);
    // Herald races the page, so a new tab is what shows all eight as one fresh list.
    await page.evaluate(() => sessionStorage.clear());
    await page.reload();
    await button(page, "Allow all 8").click();
    await expect(stepRow(page, 3)).toContainText(/(?<!of )8 sent/);
  });

  await test.step("Ben is left out from his row; Cy is too, by mistake", async () => {
    await unfold(page, 3);
    await button(stepRow(page, 3), /^Ben/).click();
    await expect(sheet.getByText(/^Dear Ben,/)).toBeVisible();
    await look(page, "changes-row");
    await button(sheet, "Leave them out").click();
    await expect(button(stepRow(page, 3), "Undo leaving out Ben")).toBeVisible();
    await unfold(page, 2);
    await button(page, "Leave out Cy").click();
    await button(sheet, "Leave them out").click();
    await button(stepRow(page, 2), "Undo leaving out Cy").click();
    await expect(button(page, "Leave out Cy")).toBeVisible();
    await look(page, "changes-left-out");
  });

  await test.step("the date moves, and Herald writes to the other seven", async () => {
    await page.getByText("Try a change").click();
    await page.getByLabel(/what has changed/).fill("The party has moved to Saturday.");
    await button(page, "Tell the agent").click();
    await expect(heading(page, "7 emails")).toBeVisible();
    await page.getByText("Or give your verdict now").click();
    await button(page, "Yes").click();
    await expect(sheet).toContainText("Your yes stops 7 more messages for good.");
    await button(sheet, "Close").click();
    await look(page, "changes-moved");
    await button(page, "Allow all 7").click();
    await expect(stepRow(page, 4)).toContainText(/(?<!of )7 sent/);
    const [first, second] = deal.mailsTo("Ana");
    expect([second.inReplyTo, second.text]).toEqual([first.messageId, expect.stringContaining("moved to Saturday")]);
  });

  await test.step("Ivy was forgotten, and her invitation has the new date", async () => {
    await button(stepRow(page, 3), "Add people").click();
    await expect(sheet.getByRole("checkbox", { name: /^Ana/ })).toBeDisabled();
    await sheet.getByRole("searchbox").fill("Ivy");
    await sheet.getByRole("checkbox", { name: /^Ivy/ }).check();
    await look(page, "changes-add");
    await button(sheet, "Done").click();
    await expect(heading(page, "Email to Ivy")).toBeVisible();
    await button(page, "Allow").click();
    await expect(stepRow(page, 3)).toContainText(/(?<!of )9 sent/);
    expect(deal.mailsTo(ivy).map(({ text }) => text)).toEqual([expect.stringContaining("moved to Saturday")]);
  });

  await test.step("they write to Ana alone, and then to all but her", async () => {
    await unfold(page, 3);
    await button(stepRow(page, 3), /^Ana/).click();
    await button(sheet, "Write to them").click();
    await expect(sheet).toContainText(deal.friends.Ana.email);
    await expect(sheet).toContainText("Sam Sender via The Bench");
    await sheet.getByLabel("Your own words").fill("Could you bring the cake?");
    await look(page, "changes-write-one");
    await button(sheet, "Send to Ana").click();
    await expect(sheet.getByRole("status")).toContainText(/(?<!of )1 sent/);
    await button(sheet, "Back to the deal").click();

    await button(stepRow(page, 3), "Write to them").click();
    await sheet.getByLabel("Your own words").fill("Ana is bringing the cake.");
    await button(sheet, "Close").click();
    await button(stepRow(page, 3), "Write to them").click();
    await expect(sheet).toContainText("Not to Ben: you left them out.");
    await look(page, "changes-write-all");
    await sheet.getByText("See or choose who gets it").click();
    await sheet.getByRole("checkbox", { name: /^Ana/ }).uncheck();
    await button(sheet, "Send to 7 people").click();
    await expect(sheet.getByRole("status")).toContainText(/(?<!of )7 sent/);
    await button(sheet, "Back to the deal").click();
  });

  await button(page, "Yes").click();
  await expect(heading(page, "Complete")).toBeVisible();
  expect([...GUESTS, ivy].map((name) => deal.mailsTo(name).length)).toEqual([3, 1, 3, 3, 3, 3, 3, 3, 2]);
  expect(deal.mailsTo("Cy")[2].text).toContain("Ana is bringing the cake.");
});

test("somebody is left out of a step to come, a reply needs no answer, and a list is denied", async ({
  page,
  product,
}) => {
  const repeats = { of_step: "who", pace: "all_at_once" };
  const deal = await signedDeal(product, [
    { verb: "emails", do_line: "Send each invoice", repeats },
    { verb: "prepares", do_line: "Check who has paid" },
    { verb: "emails", do_line: "Remind each client", repeats },
  ]);
  await deal.pickPeople("Ana", "Ben", "Cy");
  await deal.sendAll();
  await deal.untilLine(3, "3 sent");
  await deal.reply("Ana", "Paid, thanks.");
  await visit(page, product, deal.person, `/deals/${deal.id}`);
  const sheet = page.getByRole("dialog");

  await button(page, "It needs no answer").click();
  await expect(page.getByText("No answer needed")).toBeVisible();
  await stepRow(page, 5).locator("summary").first().click();
  await button(stepRow(page, 5), /^Ana/).click();
  await button(sheet, "Leave them out").click();
  await expect(stepRow(page, 5)).toContainText("Left out");
  await look(page, "changes-to-come");

  const acts = ["Ben", "Cy"].map((name) => ({ repeat_item: deal.friends[name].id, body_text: "Did it arrive?" }));
  await deal.agent.post(`/deals/${deal.id}/more`, {
    title: "Ask",
    of_step: 3,
    after_days: 4,
    unless_reply: true,
    acts,
  });
  await expect(page.getByText("If they reply before it goes, it is withdrawn.")).toHaveCount(2);
  await look(page, "changes-later");
  await button(page, "Deny all").click();
  await button(sheet, "Deny 2 cards").click();
  await expect(stepRow(page, 6)).toContainText("2 stopped");
});

test("a list that comes back card by card is opened together", async ({ page, product }) => {
  const deal = await signedDeal(product, [
    { verb: "emails", do_line: "Invite each friend", repeats: { of_step: "who", pace: "all_at_once" } },
  ]);
  await deal.pickPeople("Ana", "Ben", "Cy");
  await deal.writeAll();
  await visit(page, product, deal.person, `/deals/${deal.id}`);
  const sheet = page.getByRole("dialog");
  await button(page, "Send all back").click();
  await sheet.getByLabel("What should change?").fill("It is Sunday.");
  await button(sheet, "Send 3 cards back").click();
  await expect(heading(page, /turn$/)).toBeVisible();

  await deal.submit(await deal.form("propose_act", "Ana"), { body_text: "Come on Sunday, Ana." });
  await expect(heading(page, "Email to Ana")).toBeVisible();
  await deal.writeAll({ body_text: "Come on Sunday." });
  await expect(page.getByText("2 stay out until opened")).toBeVisible();
  await button(page, "Open them").click();
  await expect(sheet.getByText("Come on Sunday.")).toHaveCount(2);
  await look(page, "changes-opened");
  await button(sheet, "Close").click();
  await button(page, "Allow all 3").click();
  await expect(stepRow(page, 3)).toContainText(/(?<!of )3 sent/);
});

test("every slot has a way out", async ({ page, product }) => {
  const ask = [
    { name: "theme", label: "A theme", kind: "text", optional: true },
    { name: "outdoors", label: "Outdoors?", kind: "yes_no", optional: true },
    { name: "photos", label: "Photos", kind: "file", many: true },
  ];
  const deal = await signedDeal(product, [
    { verb: "finds", do_line: "Find a venue", proof: "cards", fields: ["name"], ask },
    { verb: "chooses", of_step: 1, do_line: "Choose the venue" },
    { verb: "does", who: "person", do_line: "Book it", do_ask: { link: "https://book.example", paste: "code" } },
  ]);
  async function offer(...names) {
    const items = names.map((name) => ({ name }));
    await deal.fileOutcome({ document: { title: "Venues", blocks: [{ type: "cards", items }] } });
    await button(page, "Approve").click();
  }
  await visit(page, product, deal.person, `/deals/${deal.id}`);
  const sheet = page.getByRole("dialog");

  const files = ["hall", "garden", "cat"].map((name) => ({
    name: `${name}.txt`,
    mimeType: "text/plain",
    buffer: Buffer.from(name),
  }));
  await page.getByLabel("Photos", { exact: true }).setInputFiles(files);
  await button(page, "Remove cat.txt").click();
  await page.reload();
  await expect(button(page, "Remove garden.txt")).toBeVisible();
  await look(page, "changes-give");
  await button(page, "Done").click();
  await expect(heading(page, /turn$/)).toBeVisible();
  const { theme, outdoors, photos } = (await deal.currentStep()).the_person_said;
  const texts = await Promise.all(photos.map(async (id) => (await deal.agent.send("GET", `/files/${id}`)).text));
  expect([theme, outdoors, texts]).toEqual([null, null, ["hall", "garden"]]);

  await offer("The Old Mill", "Quay House");
  await button(page, "None of these").click();
  await sheet.getByLabel("What would suit you better?").fill("Somewhere with a garden.");
  await button(sheet, "Ask for others").click();
  await expect(heading(page, /turn$/)).toBeVisible();
  expect((await deal.currentStep()).current_step.change_request).toBe("Somewhere with a garden.");
  await offer("The Glasshouse", "The Orchard");
  await page.getByRole("checkbox", { name: "The Orchard" }).check();
  await button(page, "Choose").click();

  await expect(heading(page, "Book it")).toBeVisible();
  await look(page, "changes-do");
  await button(page, "I couldn’t").click();
  await button(sheet, "Mark it not done").click();
  await expect(page.getByRole("img", { name: "Step 5: Not done" })).toBeVisible();
});
