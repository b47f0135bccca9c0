import { randomUUID } from "node:crypto";
import { afterAll, expect, test } from "vitest";
import { startBench } from "../support/bench";
import { documentOf, filledIn, signedDeal } from "../support/deal";

const t = await startBench();
afterAll(t.stop);

const cardsOf = (...items) => ({ title: "Rooms", blocks: [{ type: "cards", items }] });
const ROOMS = { proof: "cards", fields: ["name", "price"] };

async function looped(promise) {
  const deal = await signedDeal(t, [{ verb: "finds", do_line: "Find one", repeats: { times: 2 }, ...promise }]);
  const form = await deal.form("propose_act");
  const file = async (words) => (await deal.agent.send("POST", form.endpoint, filledIn(form, words))).body;
  return { ...deal, file };
}

test.each([
  [{ proof: "link" }, "deliverable_type_mismatch", documentOf("It is online."), documentOf("See https://example.com")],
  [{ proof: "number" }, "deliverable_type_mismatch", documentOf("It is cheap."), documentOf("It costs 40.")],
  [ROOMS, "deliverable_type_mismatch", documentOf("The Barn."), undefined],
  [ROOMS, "deliverable_fields_missing", cardsOf({ name: "Barn" }), cardsOf({ name: "Barn", price: 40 })],
  [{}, "credential_request_rejected", documentOf("Please send me your password."), undefined],
])("each item's work on a step with %j can be refused as %s", async (promise, code, bad, good) => {
  const deal = await looped(promise);
  expect((await deal.file({ document: bad })).code).toBe(code);
  expect((await deal.file(good && { document: good })).status).toBe("held");
});

test("a promised file is delivered first, and is on its item's card", async () => {
  const deal = await looped({ proof: "file" });
  const [upload] = (await deal.currentStep()).submission.actions;
  const body = new FormData();
  body.set("file", new File(["A few words."], "notes.txt"));
  const { receipt_id } = await deal.agent.post(upload.endpoint, body);

  expect((await deal.file({ file_ids: [] })).code).toBe("deliverable_missing");
  expect((await deal.file({ file_ids: [randomUUID()] })).next_fix.path).toBe("file_ids.0");
  await deal.file({ file_ids: [receipt_id] });
  expect((await deal.cards())[0].files).toMatchObject([{ id: receipt_id, name: "notes.txt" }]);
});

test("work that is approved once for each upload is offered with no item", async () => {
  const deal = await looped({ repeats: { cadence: "each_time", on: "upload", days: 3 } });
  const { repeat_item, template } = await deal.form("propose_act");
  expect([repeat_item, template.repeat_item]).toEqual([null, undefined]);
});
