import type { Bench, Tx } from "../bench/bench";
import { type Loaded, loadParcel } from "../deals/load-parcel";
import { recordResults } from "../deals/record-result";
import type { Result } from "../walk/result";

export const READ_BACK_JOB = "read-back";

/** The seconds before each later look at a provider that has not shown the act yet. */
const LOOKS = [2, 60, 600];

interface Look {
  actId: string;
  look: number;
}

export function canReadBack({ provider, parcel, link, around }: Loaded): boolean {
  const carrier = provider.carriers[parcel.kind];
  return carrier?.readBack !== undefined && (carrier.canReadBack?.(link, around.settings) ?? true);
}

/** What the provider holds of an act, or null if it shows nothing. */
export async function readBack(bench: Bench, { provider, parcel, link, around }: Loaded): Promise<Result | null> {
  const answer = await provider.carriers[parcel.kind]?.readBack?.(parcel, link, around).catch((err: unknown) => {
    bench.log.warn({ err, actId: parcel.actId }, "a read-back failed");
    return undefined;
  });
  switch (answer?.found) {
    case "confirmed": {
      const { found: _, ...evidence } = answer;
      return { ...evidence, readBack: "confirmed" };
    }
    case "contradicted":
      return { outcome: "contradicted", reason: answer.reason };
    case "failed":
      return answer.result;
    default:
      return null;
  }
}

export async function readBackLater(tx: Tx, actId: string, look = 0): Promise<void> {
  if (look < LOOKS.length)
    await tx.enqueue(READ_BACK_JOB, { actId, look } satisfies Look, { afterSeconds: LOOKS[look] });
}

/** Checks an act that has gone, or may have, against the provider's own account of it. */
export async function readBackJob(bench: Bench, { actId, look }: Look): Promise<void> {
  const loaded = await loadParcel(bench, actId);
  if (!loaded || !["done", "awaiting", "failed"].includes(loaded.state)) return;
  const result = await readBack(bench, loaded);
  const { attempt } = loaded.parcel;
  await bench.transact((tx) =>
    result ? recordResults(tx, loaded.dealId, [{ actId, result, attempt }]) : readBackLater(tx, actId, look + 1),
  );
}
