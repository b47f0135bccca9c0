import { afterAll, expect, test } from "vitest";
import { startBench } from "../support/bench";

const t = await startBench({ SMTP_URL: "" });
afterAll(t.stop);

test("a change keeps the fields that it does not name", async () => {
  const person = await t.person("Europe/Berlin");
  await person.patch("/me", { country: "de" });
  await person.patch("/me", {});
  expect(await person.get("/me")).toMatchObject({ name: "Sam Sender", timezone: "Europe/Berlin", country: "DE" });
});

test("every bad field is named, and nothing is changed", async () => {
  const person = await t.person();
  const { body } = await person.send("PATCH", "/me", { name: "Sam\nBcc: x", timezone: "Mars/Base", country: "XX" });
  expect(body.problems.map(({ path }) => path)).toEqual(["name", "timezone", "country"]);
  expect(await person.get("/me")).toMatchObject({ name: "Sam Sender", timezone: "UTC", country: null });
});

test.each([
  ["PST", 422],
  ["IST", 422],
  ["+01:00", 422],
  ["UTC", 200],
  ["Asia/Calcutta", 200],
  ["europe/berlin", 200],
])("the time zone %s gives %i", async (timezone, status) => {
  expect((await (await t.person()).send("PATCH", "/me", { timezone })).status).toBe(status);
});

test("Try it posts a want and adds the three samples once, with Ben on the bounce list", async () => {
  const person = await t.person();
  await person.post("/try");
  const { target_id } = await person.post("/try");
  const { targets } = await (await t.agent()).get("/targets/open");
  expect(targets[0]).toMatchObject({ target_id, want: expect.stringContaining("three old friends") });
  const { contacts } = await person.get("/contacts");
  expect(contacts.map(({ name }) => name)).toEqual(["Ana", "Ben", "Cy"]);
  expect(await t.bench.query("select address from bounces")).toEqual([{ address: contacts[1].emails[0] }]);
});

test("Try it is refused where mail would really leave", async () => {
  await t.restart({ SMTP_URL: t.smtp.url });
  const person = await t.person();
  expect((await person.send("POST", "/try", {})).status).toBe(409);
  expect((await person.get("/contacts")).contacts).toEqual([]);
});
