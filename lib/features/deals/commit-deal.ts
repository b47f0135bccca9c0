import { advance, wakeAt } from "../../core/walk/advance";
import { tapped } from "../../core/walk/clocks";
import type { Act, Deal, Written } from "../../core/walk/deal";
import { addressesIn, takeOptOuts } from "../../core/walk/decisions/take-opt-out";
import type { Tx } from "../../platform/bench";
import { beginAttempts } from "./begin-attempts";
import { deliveryFor } from "./deliveries";
import type { Delivery } from "./delivery";
import { optOutsAmong } from "./read-opt-outs";
import type { Found } from "./store/find-deal";
import { readWords } from "./store/read-words";
import { saveDeal } from "./store/save-deal";
import { tellPerson } from "./tell-person";

/** Stores a deal, and sets off all that follows from its change. `before` is null at signing. */
export async function commitDeal(
  tx: Tx,
  found: Pick<Found, "head" | "owner"> & { before: Deal | null },
  decided: Deal,
  { written = [], isTap }: { written?: readonly Written[]; isTap: boolean },
): Promise<void> {
  const { bench } = tx;
  const { outbox } = bench;
  const { before, owner } = found;
  const now = decided.clock.at;
  const added = addressesIn(decided, before);
  const screened = added.length ? takeOptOuts(decided, await optOutsAmong(tx, owner.email, added)) : decided;
  const advanced = advance(isTap ? tapped(screened) : screened, now);

  // Where the worker runs in this process, what is due leaves with this very commit. Elsewhere, a signal starts the sweep.
  const begun = outbox && (await beginAttempts(tx, found, advanced));
  const deal = begun?.deal ?? advanced;
  const wake = wakeAt(deal, begun?.notBefore);
  const { leaving = [], inDoubt = [] } = begun ?? {};
  const saved = saveDeal(tx, found, deal, { written, wakeAt: wake });
  const words = readWords(tx, deal.id, [...leaving, ...inDoubt]);
  tx.beforeCommit(Promise.all([saved, words]));
  if (!outbox && wake !== null && wake <= now) tx.signal("due");

  for (const step of deal.steps) {
    if (step.settled && step.terms.line_item_amount && !before?.steps.find(({ id }) => id === step.id)?.settled)
      await tx.emit("stepSettled", { deal, step });
  }
  if (deal.ending && !before?.ending) await tx.emit("dealEnded", { deal });
  await tellPerson(tx, before, { deal, owner: begun?.owner ?? owner }, isTap);
  if (deal.edges.length > 0 || deal.clock.turn !== before?.clock.turn || deal.steps !== before?.steps) {
    tx.signal(`person:${deal.personId}`, `agent:${deal.agentId}`);
  }

  if (!begun || leaving.length + inDoubt.length === 0) return;
  tx.beforeCommit(begun.save());
  let deliveries: Delivery[] = [];
  tx.beforeCommit(
    words.then((read) => {
      const deliveryOf = (task: Delivery["task"]) => (act: Act) =>
        deliveryFor(bench, owner, deal, act, task, read.get(act.wordsHash));
      deliveries = [...leaving.map(deliveryOf("send")), ...inDoubt.map(deliveryOf("read_back"))];
    }),
  );
  tx.afterCommit(() => outbox.take(deliveries));
}
