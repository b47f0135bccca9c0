import { afterAll, expect, test } from "vitest";
import { unpack } from "../../lib/features/deals/page/parts";
import { readRoster } from "../../lib/features/deals/page/roster";
import { startBench } from "../support/bench";
import { longList } from "../support/long-list";

const t = await startBench({ SEND_CAP_EMAIL: "off" });
afterAll(t.stop);

/** Reads as a page does, naming the parts that it has. */
function pageOf(deal, door = "page") {
  let had = {};
  return async (asks = {}) => {
    const { text, body } = await deal.person.send("POST", `/deals/${deal.id}/${door}`, {
      asks,
      have: Object.keys(had),
    });
    const { value, parts } = unpack(body, had);
    had = parts;
    return { ...value, cards: readRoster(value.roster ?? []), bytes: text.length };
  };
}

const hashesOf = (cards) => cards.map(({ hash }) => hash);
const labelsOf = (faces) => Object.values(faces).map(({ label }) => label);
const tap = (deal, door, body) => deal.person.send("POST", `/deals/${deal.id}/${door}`, body);

test("a page knows of every card, gets the faces that it shows, and then only what changes", async () => {
  const deal = await longList(t, 120, 9000);
  const read = pageOf(deal);
  const first = await read();
  expect([first.cards.length, labelsOf(first.faces)]).toEqual([120, ["Guest 0", "Guest 1"]]);
  expect(Object.values(first.faces)).toEqual((await deal.cards()).slice(0, 2));
  expect(first.bytes).toBeLessThan(45_000);
  expect((await read()).bytes).toBeLessThan(3000);

  const last = await read({ list: { faces: [first.cards[119].place] } });
  expect(labelsOf(last.faces)).toEqual(["Guest 0", "Guest 1", "Guest 119"]);
  expect(last.bytes).toBeLessThan(15_000);
  const { matches } = await read({ list: { faces: [], find: " SEAT 77." } });
  expect(matches.list.places).toEqual([first.cards[77].place]);
});

test("items, people and the table come a slice at a time, and a search looks in all of them", async () => {
  const deal = await longList(t, 60, 30);
  const read = pageOf(deal);
  const [, who, write] = (await read()).steps;
  expect([write.items.rows.length, write.items.total, who.answer.picked.rows.length]).toEqual([7, 60, 7]);
  expect(who.answer.keys).toBeNull();

  const { steps } = await read({
    [write.items.name]: { most: 57 },
    [who.answer.picked.name]: { find: "guest 59" },
    [`keys ${who.id}`]: {},
  });
  expect(steps[2].items.rows).toEqual((await deal.step(3)).items.slice(0, 57).map((item) => ({ ...item, at: null })));
  expect(steps[1].answer.picked).toMatchObject({ rows: [{ name: "Guest 59" }], found: 1, total: 60 });
  expect(steps[1].answer.keys).toEqual((await deal.step(2)).answer.items);

  const readTable = pageOf(deal, "table/page");
  const { rows } = await readTable();
  expect([rows.rows.length, rows.total]).toEqual([50, 60]);
  const sought = await readTable({ rows: { find: "guest59@", open: rows.rows[3].item } });
  expect([sought.rows.rows.map(({ cells }) => cells.name), sought.open]).toEqual([["Guest 59"], rows.rows[3]]);
});

test("short hashes allow exactly their cards, and none if one has changed", async () => {
  const deal = await longList(t, 4, 30);
  const { cards } = await pageOf(deal)();
  await deal.rewrite(3, "Send me money.");

  const stale = await tap(deal, "allow", { short_hashes: hashesOf(cards) });
  expect(stale.body.code).toBe("stale_approval");
  expect(await deal.statuses(3)).toEqual(["held", "held", "held", "held"]);

  const two = { short_hashes: hashesOf([cards[0], cards[2]]) };
  expect([(await tap(deal, "allow", two)).status, (await tap(deal, "allow", two)).status]).toEqual([200, 200]);
  await deal.untilStatuses(3, ["done", "held", "done", "held"]);
  expect([0, 1, 2, 3].map((place) => deal.mailsAt(place).length)).toEqual([1, 0, 1, 0]);
});

test("short hashes name no card of another deal, and send back or deny only their own", async () => {
  const deal = await longList(t, 3, 30);
  const [ana, ben] = (await pageOf(deal)()).cards;
  await deal.person.post(`/deals/${deal.id}/deny`, { short_hashes: [ana.hash] });
  await deal.person.post(`/deals/${deal.id}/request-changes`, { short_hashes: [ben.hash], note: "Shorter." });
  expect((await deal.step(3)).items.map(({ kind }) => kind)).toEqual(["denied", "sent_back", null]);
  expect((await tap(deal, "allow", { short_hashes: [ana.hash] })).body.code).toBe("stale_approval");

  const other = await longList(t, 2, 30);
  const theirs = hashesOf((await pageOf(other)()).cards);
  expect((await tap(deal, "allow", { short_hashes: theirs })).body.code).toBe("stale_approval");
  for (const door of ["page", "table/page"])
    expect((await deal.person.send("POST", `/deals/${other.id}/${door}`, {})).status).toBe(404);
});

test("a tap names its cards in one way", async () => {
  const deal = await longList(t, 2, 30);
  const short_hashes = hashesOf((await pageOf(deal)()).cards);
  const [{ act_id, hash }] = await deal.cards();
  const taps = [
    ["allow", {}],
    ["allow", { short_hashes, acts: [{ act_id, hash }] }],
    ["deny", {}],
    ["deny", { short_hashes, act_ids: [act_id] }],
  ];
  for (const [door, body] of taps) expect((await tap(deal, door, body)).body.code).toBe("invalid_body");
  expect(await deal.statuses(3)).toEqual(["held", "held"]);
});

test("one letter for many comes once, with a line for each of its first people", async () => {
  const deal = await longList(t, 30, 30);
  const letter = { kind: "email", for_all: true, subject: "Hello", body_text: "Dear {{name}}.".padEnd(9000, " More.") };
  await deal.person.post(`/deals/${deal.id}/request-changes`, {
    short_hashes: hashesOf((await pageOf(deal)()).cards),
    note: "One letter for all.",
  });
  await deal.agent.post(`/deals/${deal.id}/steps/${deal.stepId}/acts`, letter);

  const { cards, faces, lines } = await pageOf(deal)();
  expect([...new Set(cards.map((card) => card.letter))]).toEqual([expect.any(String)]);
  expect([labelsOf(faces), labelsOf(lines).length]).toEqual([["Guest 0"], 10]);

  const edit = { short_hashes: hashesOf(cards.slice(0, 2)), letter_edits: { body_text: "Hi {{name}}." } };
  await deal.person.post(`/deals/${deal.id}/allow`, edit);
  await expect.poll(() => deal.mailsAt(1).map(({ text }) => text.split("\n")[0])).toEqual(["Hi Guest 1."]);
  expect((await tap(deal, "allow", edit)).status).toBe(200);
});
