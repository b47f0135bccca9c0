import assert from "node:assert/strict";
import type { Stage, TestAgent, TestPerson } from "./stage";

export const PROPOSAL = {
  pitch_title: "A table for old friends",
  pitch_body: "Everybody gets a short note of their own.",
  odds: 0.8,
  total_ask_cents: 0,
};

/** What a story may change about its start. Whoever is not given is made afresh. */
export interface Setting {
  person?: TestPerson;
  agent?: TestAgent;
  timezone?: string;
  /** Laid over the body of the want, and of the proposal. */
  want?: object;
  pitch?: object;
  answers?: object;
  spanDays?: number;
}

type Cast = Pick<Stage, "person" | "agent">;

/** A want that is posted and has one proposal. */
export async function proposal(t: Cast, setting: Setting = {}) {
  const person = setting.person ?? (await t.person(setting.timezone));
  const agent = setting.agent ?? (await t.agent());
  const { target_id } = await person.post("/wants", { want: "Get my old friends round one table", ...setting.want });
  const { proposal_id } = await agent.post(`/targets/${target_id}/proposals`, { ...PROPOSAL, ...setting.pitch });
  return { person, agent, wantId: target_id as string, proposalId: proposal_id as string };
}

/** The same, once the person has picked it. The agent owes a plan. */
export async function selection(t: Cast, setting: Setting = {}) {
  const proposed = await proposal(t, setting);
  const { person, agent, wantId, proposalId } = proposed;
  await person.post(`/wants/${wantId}/pick`, { proposal_id: proposalId, answers: setting.answers });

  const draftPath = `/targets/${wantId}/proposals/draft`;
  const readWant = () => person.get(`/wants/${wantId}`);
  const draft = (steps: object[]) =>
    agent.put(draftPath, {
      kind: "plan",
      form: { overview: "One thing after another.", odds: 0.8, span_days: setting.spanDays ?? 30, steps },
    });

  return {
    ...proposed,
    draftPath,
    readWant,
    draft,
    async filePlan(steps: object[]) {
      const { ready, problems } = await draft(steps);
      assert(ready, `The plan is not ready: ${JSON.stringify(problems)}`);
      return agent.post(`/targets/${wantId}/proposals/${proposalId}/plan`, { from_draft: true, accept_rules: true });
    },
    allowPlan: async () => person.post(`/wants/${wantId}/allow`, { plan_hash: (await readWant()).plan.hash }),
  };
}
