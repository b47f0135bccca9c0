import { accepted, type BenchClient } from "./bench-client";
import type { Chore } from "./chores";
import type { AttentionRow, Body, CurrentStep, Draft } from "./contract";
import type { Take, Writer } from "./writer";

const brief = (reason: string) => [...reason].slice(0, 140).join("");

/** What Herald does about one row of `attention`, and what he does when he gives up on it. */
export function choreFor(row: AttentionRow, bench: BenchClient, writer: Writer, take: Take): Chore {
  const { kind, target_id, proposal_id, deal_id, step_id } = row;
  const readStep = (id?: string | null) =>
    bench.get<CurrentStep>(`/deals/${deal_id}/current-step${id ? `?step=${id}` : ""}`);
  const messages = (id: string | null) => `/deals/${deal_id}/steps/${id}/messages`;
  const name = `${kind} ${proposal_id} ${step_id}`;

  async function writePlan(): Promise<void> {
    const put = (form?: Body) => bench.send<Draft>(row.call.method, row.call.endpoint, { kind: "plan", form });
    await writer.plan(row, accepted(await put()), put);
    await bench.post(`/targets/${target_id}/proposals/${proposal_id}/plan`, { from_draft: true, accept_rules: true });
  }

  async function work(): Promise<void> {
    const step = await readStep();
    if (step.submission.actions.length === 0) return;
    await writer.work(step, take, (reply) => bench.post(messages(step.current_step.id), { reply }));
  }

  async function answerPerson(): Promise<void> {
    const step = await readStep(step_id);
    const form = step.submission.actions.find(({ action }) => action === "post_step_message");
    if (form) await writer.answerPerson(step, form, take);
  }

  async function park(reason: string): Promise<void> {
    const report = (await readStep()).submission.worker_status;
    if (report) accepted(await take(report, { ...report.template, state: "parked", reason: brief(reason) }));
  }

  /** This frees the other proposals at once, where silence would cost the person a day. */
  async function withdraw(reason: string): Promise<void> {
    await bench.post(`/proposals/${proposal_id}/withdraw`, { reason: brief(reason) });
  }

  if (kind === "file_informed_plan") return { name, run: writePlan, giveUp: withdraw };
  return kind === "deal_step" ? { name, run: work, giveUp: park } : { name, run: answerPerson };
}
