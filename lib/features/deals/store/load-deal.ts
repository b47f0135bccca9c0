import type { Step } from "../../../core/walk/deal";
import type { Reader } from "../../../platform/bench";
import type { List } from "./changed-rows";
import type { Row } from "./fields";
import { ACT, DEAL, ENDING, LOOP, MARK, MEMBER, OPT_OUT, PAUSE, PERMISSION, REPLY, STEP } from "./mapping";
import type { Snapshot } from "./snapshots";
import { namesOf, TABLES } from "./tables";

/**
 * The acts that no rule reads again: on a closed step, those that never left and were replaced or withdrawn, or were
 * turned down before another went for their item. An update is always read, since the next one takes its number from it.
 */
const IS_SPENT = `s.status = 'closed' and attempted_at is null and update_of is null
  and (state in ('replaced', 'withdrawn') or state in ('sent_back', 'denied') and (position < min(position) filter (
    where state = 'done' or failure_kind in ('unconfirmed', 'contradicted')) over (partition by item)) is true)`;

const OF_DEAL = ["deal_id = $1", "position"] as const;

// One statement, so that a reader who holds no lock still gets one consistent moment.
const LOAD = {
  name: "load_snapshot",
  text: `select revision, (select to_json(r) from (select ${namesOf(DEAL.columns, "d.")}) r) as deal,
    (select json_agg(json_build_object('step', s, 'acts', coalesce(a.acts, '[]'), 'omitsActs', a.omits is true,
        'members', ${TABLES.members.select("step_id = s.id", "position")},
        'marks', ${TABLES.marks.select("step_id = s.id", "item")}) order by s.number)
      from deal_steps s, lateral (
        select json_agg(r order by position) filter (where not omitted) as acts, bool_or(omitted) as omits
        from (select ${namesOf(ACT.columns)}, position, not $2 and ${IS_SPENT} as omitted
              from acts where deal_id = $1 and step_id = s.id) r) a
      where s.deal_id = $1) as steps,
    ${TABLES.replies.select(...OF_DEAL)} as replies,
    ${TABLES.permissions.select(...OF_DEAL)} as permissions,
    ${TABLES.pauses.select(...OF_DEAL)} as pauses,
    ${TABLES.optOuts.select(...OF_DEAL)} as "optOuts"
    from deals d where id = $1 and not erased`,
};

interface StepRows {
  step: Row;
  acts: Row[];
  omitsActs: boolean;
  members: Row[];
  marks: Row[];
}

type Rows = Record<"replies" | "permissions" | "pauses" | "optOuts", Row[]> & {
  revision: string;
  deal: Row;
  steps: StepRows[];
};

function stepOf(rows: StepRows): Step {
  const step = STEP.read(rows.step);
  const on = (list: List) => rows.members.filter((row) => row.list === list);
  const marks = rows.marks.map(MARK.read);
  return {
    ...step,
    ...LOOP.read(rows.step),
    acts: rows.acts.map(ACT.read),
    answer: step.answer && { ...step.answer, members: on("picked").map(MEMBER.read) },
    outcome: step.outcome && { ...step.outcome, cards: on("handed_over").map(MEMBER.read) },
    formerCards: on("former").map(MEMBER.read),
    triggers: on("each_time").map(MEMBER.read),
    endings: step.endings && on("ending").map(ENDING.read),
    stops: Object.fromEntries(marks.flatMap(({ item, stop }) => (stop ? [[item, stop]] : []))),
    corrections: Object.fromEntries(
      marks.flatMap(({ item, corrections }) => (corrections ? [[item, corrections]] : [])),
    ),
    sentBack: Object.fromEntries(
      marks.flatMap(({ item, sentBack }) => (sentBack === undefined ? [] : [[item, sentBack]])),
    ),
  };
}

/** Null once its person has erased it. */
export async function loadDeal(
  reader: Reader,
  dealId: string,
  { everyAct }: { everyAct: boolean },
): Promise<Snapshot | null> {
  const [rows] = await reader.query<Rows>(LOAD, [dealId, everyAct]);
  if (!rows) return null;
  const steps = rows.steps.map(stepOf);
  const numberOf = (stepId: string) => steps.findIndex(({ id }) => id === stepId) + 1;
  const deal = {
    ...DEAL.read(rows.deal),
    steps,
    replies: rows.replies.map(REPLY.read).map((reply) => ({
      ...reply,
      step: numberOf(reply.step),
      takenBy: reply.takenBy === null ? null : numberOf(reply.takenBy),
    })),
    permissions: Object.fromEntries(rows.permissions.map(PERMISSION.read).map(({ channel, ...one }) => [channel, one])),
    pauses: rows.pauses.map(PAUSE.read),
    optOuts: Object.fromEntries(rows.optOuts.map(OPT_OUT.read).map(({ recipient, reason }) => [recipient, reason])),
    edges: [],
  };
  return { deal, revision: rows.revision, omitsActs: rows.steps.some(({ omitsActs }) => omitsActs) };
}
