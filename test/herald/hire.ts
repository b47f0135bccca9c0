import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect } from "vitest";
import { type HeraldSettings, startHerald } from "../../scripts/herald/start";
import { eventually, type TestBench } from "../support/bench";
import { driveDeal } from "../support/deal";

/** Herald at work on this bench until the file ends, and the person's way to hire him. */
export function heraldOn(t: TestBench, settings: Partial<HeraldSettings> = {}) {
  const dataDir = mkdtempSync(join(tmpdir(), "herald-"));
  const warnings: object[] = [];
  const log = { info() {}, warn: (details: object) => void warnings.push(details) };
  const start = () => startHerald({ url: t.url, dataDir, model: null, log, ...settings });
  let herald = start();
  afterAll(async () => {
    await herald.stop();
    rmSync(dataDir, { recursive: true });
  });

  async function picked(want: string) {
    const person = await t.person();
    const { target_id } = await person.post("/wants", { want });
    const read = () => person.get(`/wants/${target_id}`);
    const tap = (door: string, body: object) => person.post(`/wants/${target_id}/${door}`, body);
    await eventually(async () => expect((await read()).proposals).toHaveLength(1));
    const [pitch] = (await read()).proposals;
    await tap("pick", { proposal_id: pitch.id });
    return { person, pitch, read, tap };
  }

  async function hired(want: string) {
    const { person, pitch, read, tap } = await picked(want);
    const { deal_id } = await tap("allow", { plan_hash: await eventually(async () => (await read()).plan.hash) });
    return { ...driveDeal(t, { person }, deal_id), person, pitch };
  }

  async function restart() {
    await herald.stop();
    herald = start();
  }

  return { picked, hired, restart, warnings };
}
