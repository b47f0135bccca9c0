import type { Channel } from "../../core/acts/block";
import type { Outgoing } from "../../providers/provider";

/** One stored attempt: to be sent, or to be read back because its result never came. */
export interface Delivery {
  task: "send" | "read_back";
  dealId: string;
  outgoing: Omit<Outgoing, "files">;
  /** The account that sends it, and those behind its other permissions. */
  account: string;
  others: Partial<Record<Channel, string>>;
  /** Why it must not be sent after all. */
  fault: string | null;
}

export interface Outbox {
  /** Takes attempts that are already stored. */
  take(deliveries: Delivery[]): void;
}

declare module "../../platform/bench" {
  interface Bench {
    /** Set while this process runs the worker. */
    outbox?: Outbox;
  }
}
