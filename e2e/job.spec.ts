import { clientOf } from "../test/support/client";
import { button, expect, heading, look, test, visit } from "./support";

test("an assistant's letters and follow-ups go with one tap, and an unclear name is asked about", async ({
  page,
  product,
}) => {
  const person = await product.person();
  const { rest_token } = await person.post("/agents", { handle: "My chat" });
  const agent = clientOf(product.url, "/api/bench", { authorization: `Bearer ${rest_token}` });
  const addressOf = (name: string) => `${name}-${person.id.slice(0, 8)}@friends.test`;
  for (const name of ["Hill", "Okoro"])
    await person.post("/contacts", { name: `Ben ${name}`, emails: [addressOf(name.toLowerCase())], phones: [] });
  const letter = (name: string) => ({
    name,
    subject: "Friday?",
    body_text: `Hello ${name}, are you free?`,
    follow_up: "Any news?",
  });
  const people = [
    { ...letter("Ana"), email: addressOf("ana") },
    { ...letter("Cy"), email: addressOf("cy") },
    letter("Ben"),
  ];
  const { deal_id } = await agent.post("/jobs", { want: "Ask three friends about Friday", people });

  await visit(page, product, person, `/deals/${deal_id}`);
  await expect(heading(page, "Who is “Ben”?")).toBeVisible();
  await expect(page.getByRole("radio")).toHaveCount(2);
  await expect(page.getByText("Not from your Contact book: 2 recipients.")).toBeVisible();
  await look(page, "job");
  await button(page, "Allow all 4").click();
  await expect.poll(() => ["ana", "cy"].map((name) => product.smtp.to(addressOf(name)).length)).toEqual([1, 1]);

  await page.getByText("Ben Okoro").click();
  await look(page, "job-whom");
  await button(page, /^Done/).click();
  await button(page, "Allow all 2").click();
  await expect.poll(() => product.smtp.to(addressOf("okoro")).length).toBe(1);
  await expect(page.getByText("Unless they reply first.").first()).toBeVisible();
  await look(page, "job-waits");
});
