import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { DAY, startBench } from "../support/bench";
import { driveDeal } from "../support/deal";
import { eventually } from "../support/eventually";
import { unique } from "../support/stage";
import { selection } from "../support/want";
import { anyForm, mended } from "./any-form";

const t = await startBench({ SEND_CAP_EMAIL: "off" });
afterAll(t.stop);

const LINK = "https://example.com/7";

const forms = fc
  .sample(anyForm(["email.send"]), { seed: Number(process.env.SEED ?? 3), numRuns: Number(process.env.RUNS ?? 8) })
  .flatMap((form) => mended(form, { priceCents: 0, said: {} }) ?? []);

async function upload(client, path) {
  const body = new FormData();
  body.set("file", new File(["A few words."], "notes.txt"));
  return (await client.post(path, body)).receipt_id;
}

/** Writes in a template's blanks, knowing nothing but their names. */
function filled(value, known, key = "") {
  if (value === "") return known[key] ?? `Number 7 is at ${LINK}`;
  if (Array.isArray(value)) return value.map((entry) => filled(entry, known, key));
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, filled(inner, known, name)]));
}

async function agentMoves(agent) {
  const [{ call }] = (await agent.get("/me/attention")).attention;
  const { actions } = (await agent.must(call.method, call.endpoint)).submission;
  const [first, second] = actions;
  const file_ids = first.action === "deliver_file" ? await upload(agent, first.endpoint) : null;
  const { method, endpoint, template } = file_ids ? second : first;
  const email = `found-${unique()}@friends.test`;
  await agent.must(method, endpoint, filled(template, { email, source_url: LINK, file_ids }));
}

async function personMoves(deal, person, { steps, cards }) {
  const asking = steps.find(({ account }) => account?.state === "needed");
  if (asking) return deal.tap(asking.number, "account", { account: "agent_mailbox" });
  if (cards.length) return deal.allow(...cards);

  const step = steps.find(({ waits_on }) => waits_on === "person");
  if (step.kind === "finish") return deal.finish();
  if (step.kind === "work") return deal.approve(step.number);
  if (step.kind === "who") return deal.pickPeople(...["Ana", "Ben", "Cy"].slice(0, step.pick.count));
  if (step.kind === "choose") return deal.tap(step.number, "answer", { chosen: [step.options[0].id] });
  const file = await upload(person, `/deals/${deal.id}/files`);
  const answers = { text: "7", number: 7, yes_no: true, choice: "Warm", link: LINK, file };
  const values = Object.fromEntries(step.asks.map(({ name, kind }) => [name, answers[kind]]));
  return deal.tap(step.number, "answer", { values });
}

const onceMailHasGone = (deal) =>
  eventually(async () => {
    const view = await deal.view();
    const emails = view.steps.flatMap(({ act_kind, items }) => (act_kind === "email" ? items : []));
    expect(emails.filter(({ status, unsent }) => status === "running" && !unsent)).toEqual([]);
    return view;
  });

test.each(forms)(
  "generated plan %# signs, and templates alone take it to its finish",
  { timeout: 120_000 },
  async (form) => {
    const picked = await selection(t, { spanDays: 365 });
    await picked.filePlan(form.steps);
    const deal = driveDeal(t, picked, (await picked.allowPlan()).deal_id);

    let view = await onceMailHasGone(deal);
    for (let turn = 0; turn < 400 && view.deal.status === "live"; turn++) {
      if (view.turn.whose_turn === "agent") await agentMoves(picked.agent);
      else if (view.turn.whose_turn === "person") await personMoves(deal, picked.person, view);
      else await t.wait(DAY);
      view = await onceMailHasGone(deal);
    }
    expect(view.deal.resolution, JSON.stringify(form.steps)).toBe("delivered");
  },
);
