import { LRUCache } from "lru-cache";
import type { Deal } from "../../../core/walk/deal";

export interface Snapshot {
  deal: Deal;
  revision: string;
  /** It was loaded for a change, without some acts of closed steps that only a reader would ask for. */
  omitsActs: boolean;
}

/** Snapshots by revision. A revision is never reused, so an entry can be out of date but never wrong. */
type Snapshots = LRUCache<string, Snapshot>;

const MOST_ROWS = 100_000;
const SHARED = Symbol.for("the-bench.snapshots");
const rowsIn = ({ deal }: Snapshot): number =>
  deal.steps.reduce((rows, step) => rows + 1 + step.acts.length + (step.endings?.length ?? 0), 1 + deal.replies.length);

// Pages have their own copy of this module, in Next's bundle, and share what the doors and the worker remember.
const shared = globalThis as { [SHARED]?: Snapshots };
shared[SHARED] ??= new LRUCache<string, Snapshot>({ maxSize: MOST_ROWS, sizeCalculation: rowsIn });
export const snapshots: Snapshots = shared[SHARED];

const lastSeen = new LRUCache<string, string>({ max: 50_000 });

export function remember(snapshot: Snapshot): void {
  snapshots.set(snapshot.revision, snapshot);
  lastSeen.set(snapshot.deal.id, snapshot.revision);
}

/** The snapshot of a deal that this process had last. Another may have changed the deal since. */
export const lastSeenOf = (dealId: string): Snapshot | undefined => snapshots.get(lastSeen.get(dealId) ?? "");
