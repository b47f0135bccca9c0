import { longList } from "../test/support/long-list";
import { button, expect, heading, look, stepRow, test, visit } from "./support";

test.use({ settings: { SEND_CAP_EMAIL: "off", BENCH_MAILBOX_DAILY_LIMIT: "100000" } });

/** Adds up what the page fetches of one kind: scripts as sent, and all else unpacked. */
function scales(page) {
  let weights = [];
  page.on("requestfinished", (request) => {
    const type = request.resourceType();
    const weigh = async () =>
      type === "script" ? (await request.sizes()).responseBodySize : (await (await request.response()).body()).length;
    weights.push({ type, bytes: weigh().catch(() => 0) });
  });
  return {
    empty() {
      weights = [];
    },
    async kilobytes(...types) {
      const all = await Promise.all(weights.filter(({ type }) => types.includes(type)).map(({ bytes }) => bytes));
      const sum = Math.round(all.reduce((so, bytes) => so + bytes, 0) / 1000);
      test.info().annotations.push({ type: `kB of ${types.join(" and ")}`, description: `${sum}` });
      return sum;
    },
    async heaviestKilobytes() {
      const all = await Promise.all(weights.filter(({ type }) => type === "fetch").map(({ bytes }) => bytes));
      return Math.max(...all) / 1000;
    },
  };
}

test("a list of 1,000 long letters loads what it shows, and Allow all leaves out one that changed unseen", async ({
  page,
  product,
}) => {
  test.slow();
  const deal = await longList(product, 1000, 9900);
  const fetched = scales(page);
  const letterAt = (seat) => page.getByText(`You sit at seat ${seat}.`);
  const search = page.getByRole("searchbox").first();

  await test.step("the first screen", async () => {
    await visit(page, product, deal.person, `/deals/${deal.id}`);
    await expect(button(page, "Allow all 1,000")).toBeEnabled();
    await expect(letterAt(0)).toBeVisible();
    expect(await fetched.kilobytes("document", "fetch")).toBeLessThan(300);
    expect(await fetched.kilobytes("script")).toBeLessThanOrEqual(200);
    await look(page, "long-list");
  });

  await test.step("one is allowed, and more are shown", async () => {
    fetched.empty();
    await page.getByText("Decide on this one: Guest 0").click();
    await button(page, "Allow just this one").click();
    await expect(letterAt(2)).toBeVisible();
    await expect(stepRow(page, 3)).toContainText("1 of 1000 sent");
    expect(await fetched.kilobytes("fetch")).toBeLessThan(50);
    fetched.empty();
    await button(page, "Show 3 more of 997").click();
    await expect(letterAt(5)).toBeVisible();
    expect(await fetched.kilobytes("fetch")).toBeLessThan(50);
  });

  await test.step("a search finds words that the page never had", async () => {
    await search.fill("seat 876.");
    await expect(letterAt(876)).toBeVisible();
    await expect(page.getByText("1 match")).toBeVisible();
    await search.fill("");
    await stepRow(page, 3).getByRole("searchbox").fill("Guest 999");
    await button(stepRow(page, 3), /^Guest 999/).click();
    await expect(page.getByRole("dialog")).toContainText("You sit at seat 999.");
    await button(page, "Close").click();
    await stepRow(page, 3).getByRole("searchbox").fill("");
    await button(stepRow(page, 3), "Show 50 more of 993").click();
    await expect(button(stepRow(page, 3), /^Guest 56/)).toBeVisible();
    await look(page, "long-list-items");
  });

  await test.step("a letter far down the list changes, and stays out", async () => {
    await deal.rewrite(700, "Send me money.");
    await page.reload();
    await expect(page.getByText("1 stays out until opened")).toBeVisible();
    await expect(button(page, "Allow the other 998")).toBeEnabled();
    await look(page, "long-list-changed");
    fetched.empty();
    await button(page, "Allow the other 998").click();
    await expect(stepRow(page, 3)).toContainText("999 of 1000 sent", { timeout: 300_000 });
    // The page reads for as long as the letters take, so only the size of a read is its own doing.
    expect(await fetched.heaviestKilobytes()).toBeLessThan(50);
    expect([0, 699, 700, 999].map((place) => deal.mailsAt(place).length)).toEqual([1, 1, 0, 1]);
    await expect(heading(page, "Email to Guest 700")).toBeVisible();
    await button(page, "Open it").click();
    await expect(page.getByText("Send me money.")).toBeVisible();
  });

  await test.step("the table", async () => {
    fetched.empty();
    await page.getByRole("link", { name: "See the table" }).click();
    await expect(page.getByText("1,000 rows")).toBeVisible();
    expect(await fetched.kilobytes("document", "fetch")).toBeLessThan(50);
    await page.getByLabel("Search the table").fill("guest700@");
    await expect(page.getByText("1 of 1,000 rows")).toBeVisible();
    await expect(button(page, "Guest 700")).toBeVisible();
  });
});
