import type { stepMembers } from "../../../../db/schema/deals";
import { idFrom } from "../../../core/hash";
import { stepAt } from "../../../core/walk/change";
import type { Deal, Member, Step } from "../../../core/walk/deal";
import type { Field, Row } from "./fields";
import { ACT, ENDING, LOOP, MARK, MEMBER, OPT_OUT, PAUSE, PERMISSION, REPLY, STEP } from "./mapping";
import { TABLES, type Table } from "./tables";

export type List = typeof stepMembers.$inferSelect.list;

interface Changes {
  changed: Row[];
  added: Row[];
  removed: Row[];
}

export function rowOf<T>(field: Field<T>, value: T, row: Row): Row {
  field.write(value, row);
  return row;
}

export const isSameBut = <T extends object>(keys: (keyof T)[], before: T | null | undefined, after: T): boolean =>
  before === after ||
  (!!before &&
    (Object.keys({ ...before, ...after }) as (keyof T)[]).every(
      (key) => after[key] === before[key] || keys.includes(key),
    ));

/** A snapshot is immutable, so a part that is the very same object in the same place needs no look. */
function compare<Whole, Part>(
  { key }: Table,
  into: Changes,
  [before, after]: [Whole | undefined, Whole],
  partsOf: (whole: Whole) => readonly Part[] | undefined | null,
  rowFor: (part: Part, position: number, whole: Whole) => Row,
): void {
  const [old, parts] = [(before && partsOf(before)) ?? [], partsOf(after) ?? []];
  if (old === parts) return;
  const keyOf = (row: Row) => key.map((name) => row[name]).join();
  const gone = new Map<string, Row>();
  old.forEach((part, position) => {
    const row = before && part !== parts[position] && rowFor(part, position, before);
    if (row) gone.set(keyOf(row), row);
  });
  parts.forEach((part, position) => {
    if (part === old[position]) return;
    const row = rowFor(part, position, after);
    const was = gone.get(keyOf(row));
    gone.delete(keyOf(row));
    if (!was) into.added.push(row);
    else if (JSON.stringify(was) !== JSON.stringify(row)) into.changed.push(row);
  });
  into.removed.push(...gone.values());
}

const placeOf = (step: Step, list: List, { key, contactId }: Member, position: number): Row => ({
  id: idFrom(step.id, list, key),
  step_id: step.id,
  list,
  position,
  contact_id: step.kind === "who" && list === "picked" ? contactId : null,
});

const marksOn = ({ stops, sentBack, corrections }: Step) =>
  Object.keys({ ...stops, ...sentBack, ...corrections }).map((item) => ({
    item,
    stop: stops[item],
    sentBack: sentBack[item],
    corrections: corrections[item] ?? null,
  }));

const movesOnlyActs = (before: Deal | null, { steps }: Deal): boolean =>
  before?.steps.length === steps.length && steps.every((step, index) => isSameBut(["acts"], before.steps[index], step));

const isLive = ({ state }: Row): number => Number(["held", "approved", "sending", "awaiting"].includes(String(state)));

/** The rows to write and to delete in each table. A step is known by its id, wherever it has moved to. */
export function changedRows(before: Deal | null, after: Deal): { table: Table; written: Row[]; removed: Row[] }[] {
  const changes = new Map<Table, Changes>();
  function changesTo(table: Table): Changes {
    const known = changes.get(table) ?? { changed: [], added: [], removed: [] };
    changes.set(table, known);
    return known;
  }
  const rowsOf =
    <Whole>(pair: [Whole | undefined, Whole]) =>
    <Part>(
      table: Table,
      partsOf: (whole: Whole) => readonly Part[] | undefined | null,
      rowFor: (part: Part, position: number, whole: Whole) => Row,
    ) =>
      compare(table, changesTo(table), pair, partsOf, rowFor);

  const deal_id = after.id;
  const ofDeal = rowsOf([before ?? undefined, after]);
  if (!movesOnlyActs(before, after))
    ofDeal(
      TABLES.steps,
      (deal) => deal.steps,
      (step) => rowOf(STEP, step, rowOf(LOOP, step, { deal_id })),
    );
  ofDeal(
    TABLES.replies,
    (deal) => deal.replies,
    (reply, position, deal) => {
      const takenBy = reply.takenBy === null ? null : stepAt(deal, reply.takenBy).id;
      return rowOf(REPLY, { ...reply, step: stepAt(deal, reply.step).id, takenBy }, { deal_id, position });
    },
  );
  ofDeal(
    TABLES.pauses,
    (deal) => deal.pauses,
    (pause, position) => rowOf(PAUSE, pause, { deal_id, position }),
  );
  if (before?.permissions !== after.permissions)
    ofDeal(
      TABLES.permissions,
      (deal) => Object.entries(deal.permissions).flatMap(([channel, one]) => (one ? [{ ...one, channel }] : [])),
      (permission, position) => rowOf(PERMISSION, permission, { deal_id, position }),
    );
  if (before?.optOuts !== after.optOuts)
    ofDeal(
      TABLES.optOuts,
      (deal) => Object.entries(deal.optOuts),
      ([recipient, reason], position) => rowOf(OPT_OUT, { recipient, reason }, { deal_id, position }),
    );

  for (const step of after.steps) {
    const old = before?.steps.find(({ id }) => id === step.id);
    if (old === step) continue;
    const ofStep = rowsOf([old, step]);
    const members = (list: List, membersOf: (step: Step) => readonly Member[] | undefined) =>
      ofStep(TABLES.members, membersOf, (member, position) =>
        rowOf(MEMBER, member, placeOf(step, list, member, position)),
      );
    members("picked", ({ answer }) => answer?.members);
    members("handed_over", ({ outcome }) => outcome?.cards);
    members("former", ({ formerCards }) => formerCards);
    members("each_time", ({ triggers }) => triggers);
    ofStep(
      TABLES.members,
      ({ endings }) => endings,
      (ending, position) => rowOf(ENDING, ending, placeOf(step, "ending", ending.member, position)),
    );
    // Acts are only ever added at the end, and are many, so they are not compared as rows.
    if (step.acts.length < (old?.acts.length ?? 0)) throw new Error(`Deal ${deal_id} has lost an act.`);
    step.acts.forEach((act, place) => {
      const was = old?.acts[place];
      if (act === was) return;
      if (was && was.id !== act.id) throw new Error(`Deal ${deal_id} has lost an act.`);
      const row = rowOf(ACT, act, { deal_id, step_id: step.id, person_id: after.personId });
      changesTo(TABLES.acts)[was ? "changed" : "added"].push(row);
    });
    if (old?.stops !== step.stops || old.sentBack !== step.sentBack || old.corrections !== step.corrections)
      ofStep(TABLES.marks, marksOn, (mark) => rowOf(MARK, mark, { step_id: step.id }));
  }

  // An item has one live act, and Postgres checks that row by row, so the acts that make way go first.
  changesTo(TABLES.acts).changed.sort((a, b) => isLive(a) - isLive(b));
  return Object.values(TABLES).map((table) => {
    const { changed, added, removed } = changesTo(table);
    return { table, written: [...changed, ...added], removed };
  });
}

/** Postgres can store neither a NUL nor half a surrogate pair, and strangers' mail can hold both. */
export function storable(value: unknown): string {
  const json = JSON.stringify(value);
  return !json.includes("\\u")
    ? json
    : json.replace(/\\(?:u(0000|d[89a-f]\w\w)|\\)/g, (whole, unfit) => (unfit ? "\uFFFD" : whole));
}
