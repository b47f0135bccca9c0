import type { Act, Deal, Edge, Reply, Step } from "./deal";

// The only ways in which a snapshot changes. What they do not touch keeps its identity, which is how saving finds the rows to write.

/**
 * `{ ...base, ...more }`, for what a step has a thousand of. V8 gives each object that begins with a spread a hidden
 * class of its own, and a count over those runs several times slower.
 */
export const merged = <Base extends object, More extends object>(base: Base, more: More): Base & More =>
  Object.assign({}, base, more);

export function stepAt(deal: Deal, number: number): Step {
  const step = deal.steps[number - 1];
  if (!step) throw new Error(`Deal ${deal.id} has no step ${number}`);
  return step;
}

export function withStep(deal: Deal, number: number, changes: Partial<Step>): Deal {
  return { ...deal, steps: deal.steps.with(number - 1, { ...stepAt(deal, number), ...changes }) };
}

export function withAct(deal: Deal, number: number, id: string, changes: Partial<Act>): Deal {
  const { acts } = stepAt(deal, number);
  const index = acts.findIndex((act) => act.id === id);
  const act = acts[index];
  if (!act) throw new Error(`Step ${number} has no act ${id}`);
  return withStep(deal, number, { acts: acts.with(index, merged(act, changes)) });
}

export function withNewAct(deal: Deal, number: number, act: Act): Deal {
  return withStep(deal, number, { acts: [...stepAt(deal, number).acts, act] });
}

export function withReply(deal: Deal, id: string, changes: Partial<Reply>): Deal {
  return { ...deal, replies: deal.replies.map((reply) => (reply.id === id ? { ...reply, ...changes } : reply)) };
}

/** Adds an edge for the record, at the instant to which the deal has been advanced. */
export function withEdge(deal: Deal, type: string, data: Edge["data"], content?: string): Deal {
  return { ...deal, edges: [...deal.edges, { type, at: deal.clock.at, data, content }] };
}

/** Changes an act, and records the edge. */
export function moveAct(deal: Deal, number: number, act: Act, type: string, changes: Partial<Act>): Deal {
  const data = { step: number, act_id: act.id, ...(changes.failure && { kind: changes.failure.kind }) };
  return withEdge(withAct(deal, number, act.id, changes), type, data, changes.approval?.hash ?? act.approval?.hash);
}

export const withdrawAct = (deal: Deal, number: number, act: Act): Deal =>
  moveAct(deal, number, act, "act_withdrawn", { state: "withdrawn" });

export function without<T>(record: Record<string, T>, key: string): Record<string, T> {
  return Object.fromEntries(Object.entries(record).filter(([other]) => other !== key));
}
