import { signedDeal } from "../test/support/deal";
import { button, expect, look, test } from "./support";

test.use({ timezoneId: "America/New_York" });

test("an invitee picks a time in their own zone, and is told when somebody else was quicker", async ({
  page,
  product,
}) => {
  const times = ["2041-05-06T14:00:00Z", "2041-05-07T19:30:00Z"];
  const deal = await signedDeal(product, [{ verb: "meeting", do_line: "Meet each friend" }], {
    timezone: "Europe/Berlin",
  });
  await deal.pickPeople("Ana", "Ben", "Cy");
  await deal.sendAll({
    title: "A look at the barn",
    message: "Hello,\n\nI would love to see <b>it</b>.",
    duration_min: 45,
    times,
  });
  const linkOf = async (name) => (await deal.untilMail(name)).text.match(/http\S+\/meet\/\w+/)[0];

  await page.goto(await linkOf("Ana"));
  await expect(page.getByText("I would love to see <b>it</b>.")).toBeVisible();
  await page.getByRole("radio", { name: /6 May 2041,? 10:00/ }).check();
  await look(page, "meet-open");

  await product.anyone.post((await linkOf("Ben")).replace("/meet/", "/api/links/meet/"), {
    answer: "yes",
    start: times[0],
  });
  await button(page, "Book this time").click();
  await expect(page.getByText("That time is no longer free.")).toBeVisible();
  await expect(page.getByRole("radio")).toHaveCount(2);
  await page.getByRole("radio", { name: /15:30/ }).check();
  await button(page, "Book this time").click();
  await expect(page.getByText("You are booked")).toBeVisible();
  await look(page, "meet-booked");

  await page.goto(await linkOf("Cy"));
  await expect(page.getByText("None of the times is still free")).toBeVisible();
  await look(page, "meet-full");
  await page.getByRole("radio", { name: "I can't make it" }).check();
  await button(page, "Decline").click();
  await expect(page.getByText("You have declined")).toBeVisible();
  await deal.untilLine(3, "3 sent");
});
