import type { Reader } from "../../../platform/bench";
import type { Row } from "./fields";
import { ACT, CLOCK } from "./mapping";
import type { Snapshot } from "./snapshots";
import { namesOf, TABLES } from "./tables";

const CATCH_UP = {
  name: "catch_up_snapshot",
  text: `select revision, (select to_json(r) from (select ${namesOf(CLOCK.columns, "d.")}) r) as clock,
           ${TABLES.acts.select("id = any(d.trail[:array_position(d.trail, $2)])", "id")} as acts
         from deals d where id = $1 and not erased and trail[1] = revision and $2 = any(trail)`,
};

/** Brings a snapshot up to date from the deal's trail. Null if more has changed since than acts that it has. */
export async function catchUp(reader: Reader, { deal, omitsActs, revision }: Snapshot): Promise<Snapshot | null> {
  const [row] = await reader.query<{ revision: string; clock: Row; acts: Row[] }>(CATCH_UP, [deal.id, revision]);
  if (!row) return null;
  const changed = new Map(row.acts.map(ACT.read).map((act) => [act.id, act]));
  const known = deal.steps.map((step) => step.acts.filter(({ id }) => changed.has(id)));
  if (known.flat().length < changed.size) return null;
  const steps = deal.steps.map((step, index) =>
    known[index]?.length ? { ...step, acts: step.acts.map((act) => changed.get(act.id) ?? act) } : step,
  );
  return { deal: { ...deal, clock: CLOCK.read(row.clock), steps }, omitsActs, revision: row.revision };
}
