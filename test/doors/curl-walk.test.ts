import { execFile, spawnSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { promisify } from "node:util";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { eventually, startBench } from "../support/bench";
import { driveDeal } from "../support/deal";

const t = await startBench();
afterAll(t.stop);

const hasTools = ["bash", "curl", "jq"].every((tool) => spawnSync(tool, ["--version"]).status === 0);

test.runIf(hasTools || process.env.CI)("the commands in docs/agents.md walk a deal to its end", async () => {
  const page = await readFile(new URL("../../docs/agents.md", import.meta.url), "utf8");
  const commands = [...page.matchAll(/^```sh\n(.*?)^```/gms)].map(([, block]) => block).join("\n");
  const person = await t.person();
  const { target_id } = await person.post("/wants", { want: "Coffee with two friends" });
  const readWant = () => person.get(`/wants/${target_id}`);

  const shell = promisify(execFile)("bash", ["-euo", "pipefail", "-c", commands], {
    env: { PATH: process.env.PATH, BENCH: t.url },
  });
  onTestFinished(() => void shell.child.kill());

  async function playThePerson() {
    const proposal_id = await eventually(async () => (await readWant()).proposals[0].id);
    await person.post(`/wants/${target_id}/pick`, { proposal_id });
    const plan_hash = await eventually(async () => (await readWant()).plan.hash);
    const { deal_id } = await person.post(`/wants/${target_id}/allow`, { plan_hash });
    const deal = driveDeal(t, { person }, deal_id);
    await deal.pickPeople("Ana", "Ben");
    await deal.untilStatuses(3, ["held", "held"]);
    await deal.tap(3, "account", { account: "agent_mailbox" });
    await deal.allowAll();
    await deal.untilLine(3, "2 sent");
    await deal.finish();
    return deal;
  }

  const [{ stdout }, deal] = await Promise.all([shell, playThePerson()]);
  expect(deal.mailsTo("Ben")[0].text).toContain("Hello Ben, are you free on Friday?");
  expect(stdout).toContain('"delivered"');
  expect(stdout).toContain("deal_resolved");
});
