import type { Channel } from "../acts/block";
import type { Parcel } from "./carrier";

/** One committed attempt: to be sent, or to be read back because its result never came. */
export interface Errand {
  task: "send" | "read_back";
  dealId: string;
  parcel: Omit<Parcel, "files">;
  /** The account that carries it, and those behind its other permissions. */
  account: string;
  others: Partial<Record<Channel, string>>;
  /** Why it must not be sent after all. */
  fault: string | null;
}

export interface Courier {
  /** Takes attempts that are already committed. */
  take(errands: Errand[]): void;
  /** How many errands of other deals it has under way on these accounts. */
  crowdBeside(dealId: string, accounts: readonly string[]): number;
}
