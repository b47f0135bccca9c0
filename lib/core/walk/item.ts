import type { Act, FailureKind, Member, Skip } from "./deal";

export const STATUSES = [
  "waiting",
  "open",
  "held",
  "running",
  "done",
  "set_aside",
  "skipped",
  "not_needed",
  "stopped",
] as const;
export type ItemStatus = (typeof STATUSES)[number];

export type Counts = Record<ItemStatus | "of" | "left", number>;

export interface Item {
  member: Member;
  status: ItemStatus;
  /** Its latest act that was neither replaced nor withdrawn. */
  act: Act | null;
  /** Why it is, or was, set aside. */
  fault: { kind: FailureKind; reason: string } | null;
  skip: Skip | null;
}

export const TIME_HAS_PASSED = "its time has passed";

const ENDED: ReadonlySet<ItemStatus> = new Set(["done", "not_needed", "skipped", "stopped"]);

/** Being set aside is no ending, since the item waits to be rewritten or skipped. */
export const hasEnded = (item: Item): boolean => ENDED.has(item.status);

/** It has left the bench, or is leaving right now. */
export const hasLeft = (act: Act | null): boolean =>
  act?.state === "sending" || act?.state === "awaiting" || act?.state === "done";

/** It could still be edited, replaced or stopped. */
export const isUnsent = (act: Act | null): boolean => act?.state === "held" || act?.state === "approved";

/** An approved act that waits for its account to be mended. It is the person's to fix, never the agent's. */
export const awaitsAccount = (act: Act | null): boolean => act?.state === "failed" && act.failure?.kind === "account";

/** It may have gone, and nobody has said whether it did. */
export const isUnconfirmed = (act: Act | null): boolean =>
  act?.state === "failed" && act.failure?.kind === "unconfirmed";

export const DID_NOT_GO = "the person said that it did not go";

/** Once they have said so, late word can still show that it went, but they are no longer told that it may have. */
export const isStillInDoubt = (act: Act | null): boolean => isUnconfirmed(act) && act?.failure?.reason !== DID_NOT_GO;

/** It has not left and still could, so whatever ends or replaces its item must deal with it. */
export const mightStillGo = (act: Act | null): boolean => isUnsent(act) || awaitsAccount(act);

export const needsAgent = (item: Item): boolean =>
  item.status === "open" || (item.status === "set_aside" && item.fault?.kind !== "account");
