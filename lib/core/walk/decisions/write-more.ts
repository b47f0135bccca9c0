import { z } from "zod";
import type { Words } from "../../acts/block";
import { groupedBy } from "../../group";
import { hashOf } from "../../hash";
import { LIMITS } from "../../limits";
import { isRefusal, type Refusal, refuse, under } from "../../refusal";
import { oneLine } from "../../text";
import { actsOf, faceHash, latestActs } from "../act";
import { stepAt, withEdge } from "../change";
import type { Act, Deal, Member, Step, Written } from "../deal";
import { hasLeft, isUnconfirmed, isUnsent } from "../item";
import { refuseLongLists } from "../list-limits";
import { upcoming } from "../new-deal";
import { withPlaces } from "../places";
import { personSaid } from "../situation";
import { blockOf, isExtra } from "../step";
import { state } from "../step-repeats";
import { HOUR } from "../time";
import { allowActs } from "./allow-acts";
import { type Draft, draftAct, placedAll } from "./file-act";
import { draftLetters } from "./file-letter";
import { refuseEnded } from "./guards";
import { canWriteMore, everybodyOn, finderOn, moreTool, refuseMember } from "./more-members";
import { withoutNulls, withoutRouting } from "./read-words";

type By = "agent" | "person";

export const More = z.object({
  title: oneLine(LIMITS.note).describe("What this message is for. It is the new step's title."),
  of_step: z.int().describe("The number of the step whose people it goes to."),
  after_days: z.int().min(0).max(LIMITS.moreDays).nullish().describe("Days to wait before it goes."),
  unless_reply: z.boolean().nullish().describe("Do not send it to somebody who replies meanwhile."),
  acts: z.array(z.looseObject({})).min(1).max(LIMITS.itemsInStep),
});
export type More = z.infer<typeof More>;

const isRecent = (deal: Deal, act?: Act): boolean =>
  !!act && (isUnsent(act) || ((hasLeft(act) || isUnconfirmed(act)) && deal.clock.at - act.filedAt < HOUR));

const says = (act: Act, body: Words): boolean => [act.filedHash, act.letterHash].includes(hashOf(withoutRouting(body)));

const extrasOn = (deal: Deal, source: Step): Step[] =>
  deal.steps.filter((step) => isExtra(step) && step.repeats?.of_step === source.number);

/** A retry, or a second tap, must not write to everybody twice. */
function twinOf(deal: Deal, source: Step, filings: Map<Member, Words>): Step | undefined {
  // What has become of one item since, such as a bounce, does not make the same call a new one for the rest.
  return extrasOn(deal, source).findLast(
    (step) =>
      [...filings.keys()].some(({ key }) => isRecent(deal, latestActs(step).get(key))) &&
      [...filings].every(([{ key }, body]) => {
        const act = actsOf(step, key).at(-1);
        return act ? says(act, body) : step.triggers.some((member) => member.key === key);
      }),
  );
}

/** The step on which somebody has just had this letter for all. Said again after the list has grown, it is for the new people. */
const hadOn = (deal: Deal, source: Step, { key }: Member, body: Words): Step | undefined =>
  extrasOn(deal, source).findLast((step) => {
    const act = body.for_all ? latestActs(step).get(key) : undefined;
    return act && isRecent(deal, act) && says(act, body);
  });

/** Each member's own filing. One with `for_all` covers those who have no other. */
function readFilings(deal: Deal, source: Step, acts: Words[]): Map<Member, Words> | Refusal {
  const find = finderOn(deal, source);
  const filings = new Map<Member, Words>();
  const at = { path: "repeat_item" };
  for (const [index, body] of acts.entries()) {
    if (body.for_all) continue;
    const member = find(body.repeat_item ?? body.contact_ref);
    const refusal = !member
      ? refuse(
          "not_found",
          `Nobody on step ${source.number} has that key. Take repeat_item from that step's items.`,
          at,
        )
      : filings.has(member)
        ? refuse("invalid_body", "Two acts in this call are for the same item.", at)
        : refuseMember(deal, source, member);
    if (refusal) return under(`acts.${index}`, refusal);
    if (member) filings.set(member, body);
  }
  const [forAll, second] = acts.filter(({ for_all }) => for_all);
  if (second)
    return refuse("invalid_body", "Only one act can be for all.", { path: `acts.${acts.indexOf(second)}.for_all` });
  const named = new Set([...filings.keys()].map(({ key }) => key));
  for (const member of forAll ? everybodyOn(deal, source) : [])
    if (forAll && !named.has(member.key)) filings.set(member, forAll);
  return filings.size
    ? filings
    : refuse("repeat_item_not_open", "That step has nobody left to write to.", { path: "of_step" });
}

function draftAll(deal: Deal, step: Step, acts: Words[], filings: Map<Member, Words>, by: By, newId: () => string) {
  const bodies = new Map([...filings].map(([{ key }, body]) => [key, body]));
  const wanted = state(deal, step, deal.clock.at).items.filter(({ status }) => status !== "not_needed");
  const itemsOf = groupedBy(wanted, ({ member }) => [bodies.get(member.key)]);
  const [kind, person] = [blockOf(step)?.kind ?? null, personSaid(deal)];
  const [drafts, written, ignored]: [Draft[], Written[], string[]] = [[], [], []];
  for (const [index, body] of acts.entries()) {
    const items = itemsOf.get(body) ?? [];
    if (!items[0]) continue;
    const drafted = body.for_all
      ? draftLetters(deal, step, items, { body, by, newId })
      : draftAct(deal, step, items[0], { id: newId(), body: { kind, ...body }, by }, person);
    if (isRefusal(drafted)) return under(`acts.${index}`, drafted);
    const own = "drafts" in drafted ? drafted.drafts : [drafted];
    drafts.push(...own);
    ignored.push(...(own[0]?.ignored ?? []).map((name) => `acts.${index}.${name}`));
    if ("letter" in drafted) written.push(drafted.letter);
  }
  return { drafts, ignored, written: [...written, ...drafts.flatMap((draft) => draft.written ?? [])] };
}

export function withExtraStep(deal: Deal, source: Step, more: More, by: By, id: string, members: Member[]): Deal {
  const number = deal.steps.length;
  const terms = {
    tool: moreTool(source, more.acts[0]?.kind),
    reaches: "each" as const,
    more: { by, after_days: more.after_days ?? 0, unless_reply: more.unless_reply ?? false },
  };
  const repeats = { cadence: "for_each" as const, of_step: source.number, pace: "all_at_once" as const };
  const planned = upcoming(id, { kind: "act", title: more.title, terms, repeats, only_if: null }, number);
  const step: Step = { ...planned, status: "open", openedAt: deal.clock.at, triggers: members };
  return withEdge(withPlaces(deal, deal.steps.toSpliced(-1, 0, step)), "step_added", {
    step: number,
    by,
    items: members.length,
  });
}

/** Adds a step before the finish, with one act an item. The person's own words need no second approval. */
export function writeMore(
  before: Deal,
  more: More,
  by: By,
  newId: () => string,
): { deal: Deal; stepId: string; written: Written[]; ignored: string[] } | Refusal {
  const source = before.steps[more.of_step - 1];
  if (!source || !canWriteMore(before, source)) {
    const fitting = before.steps.filter((step) => canWriteMore(before, step)).map(({ number }) => number);
    const say = fitting.length
      ? `of_step must be a step that writes to people: ${fitting.join(", ")}.`
      : "No step has written to anybody yet.";
    return refuseEnded(before) ?? refuse("invalid_body", say, { path: "of_step" });
  }
  const acts = more.acts.map((act) => withoutNulls(act as Words));
  const filings = readFilings(before, source, acts);
  if (isRefusal(filings)) return filings;
  let twin = twinOf(before, source, filings);
  for (const [member, body] of twin ? [] : filings) {
    const had = hadOn(before, source, member, body);
    if (had && filings.delete(member) && filings.size === 0) twin = had;
  }
  if (twin) return { deal: before, stepId: twin.id, written: [], ignored: [] };
  if (before.steps.length >= LIMITS.dealSteps)
    return refuse("too_large", `A deal has at most ${LIMITS.dealSteps} steps. Finish this one, and start another.`);

  const [stepId, number] = [newId(), before.steps.length];
  const added = withExtraStep(before, source, more, by, stepId, [...filings.keys()]);
  const drafted = refuseLongLists(added, "acts") ?? draftAll(added, stepAt(added, number), acts, filings, by, newId);
  if (isRefusal(drafted)) return drafted;
  const { drafts, written, ignored } = drafted;
  const held = placedAll(added, number, drafts);
  if (by === "agent") return { deal: held, stepId, written, ignored };
  const allowed = allowActs(
    held,
    drafts.map(({ act }) => ({ act_id: act.id, hash: faceHash(held, act) })),
  );
  return isRefusal(allowed) ? allowed : { deal: allowed.deal, stepId, written, ignored };
}
