import { afterAll, expect, test } from "vitest";
import { startBench } from "../support/bench";
import { signedDeal } from "../support/deal";
import { introduce } from "./plans";
import { reportOf } from "./written-mail";

const t = await startBench();
afterAll(t.stop);

async function introduced() {
  const deal = await signedDeal(t, introduce);
  await deal.pickPeople("Ana", "Ben");
  await deal.sendAll();
  await deal.untilStatuses(3, ["done"]);
  return { ...deal, mail: deal.mailsTo("Ana")[0], ana: deal.friends.Ana.email, ben: deal.friends.Ben.email };
}

const addressesIn = async (table) =>
  (await t.bench.query(`select address from ${table}`)).map(({ address }) => address);

test("it is one mail to both, and stays done when it bounces for one", async () => {
  const { mail, ana, ben, step, person } = await introduced();
  expect([mail.recipients, mail.to.value.map(({ name }) => name)]).toEqual([
    [ana, ben],
    ["Ana", "Ben"],
  ]);
  await t.mailIn(reportOf({ recipient: ben, returned: mail.raw.toString() }));
  expect((await step(3)).items).toMatchObject([{ status: "done", remarks: [expect.stringContaining("bounced")] }]);
  // Ana holds the same token, and could have written that report.
  expect((await t.operator.get("/bounces")).bounces).toMatchObject([{ address: ben, only_for: person.email }]);
});

test("its link unsubscribes only the one who says that it is them", async () => {
  const { mail, ben } = await introduced();
  const leave = async (address) =>
    (await t.anyone.send("POST", `${mail.headers.get("list").unsubscribe.url}?${new URLSearchParams({ address })}`))
      .status;
  expect([await leave(""), await leave("cy@friends.test"), await leave(ben.toUpperCase())]).toEqual([422, 422, 200]);
  expect(await addressesIn("opt_outs")).toEqual([ben]);
});

test("one who is refused while the other gets it joins the bounce list", async () => {
  const deal = await signedDeal(t, [{ verb: "who" }, { verb: "emails", do_line: "Introduce", reaches: "together" }]);
  await deal.pickPeople("Ana", { name: "Ben", fault: "bounce" });
  await deal.sendAll();
  await deal.untilStatuses(3, ["done"]);
  const listed = await addressesIn("bounces where person_id is null");
  expect([deal.friends.Ana, deal.friends.Ben].map(({ email }) => listed.includes(email))).toEqual([false, true]);
});
