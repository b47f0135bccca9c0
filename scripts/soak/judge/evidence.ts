// All that the judge may know. None of it comes from the bench's database. Times are ticks of one counter.

/** One mail that the mail server took, or one text that Twilio did, whether or not its sender ever heard so. */
export interface Message {
  channel: "email" | "text";
  at: number;
  from: string;
  to: string;
  /** Empty for a text. */
  subject: string;
  text: string;
  /** Whose address it went to. */
  friend: string;
  /** It was taken, and then returned to its sender or reported undelivered. */
  bounced: boolean;
  /** When its recipient wrote back. An away notice does not count. */
  repliedAt: number | null;
}

/** A refusal for good by the mail server or Twilio: of an address, or of some words to it. */
export interface Rejection {
  to: string;
  friend: string;
  text: string | null;
}

/** One card that the person allowed, as it was on their screen, with their edits. */
export interface Approval {
  /** The item that it was for. For an each-time response, its step. */
  slot: string;
  from: string;
  text: string;
  /** Null for an each-time response, which is allowed before its recipient is known. */
  envelope: { to: string; subject: string } | null;
  at: number;
  /** When the bench told them that it was stopped or replaced. */
  until: number | null;
  /** Its card was written or readdressed after the backup, and the restored bench has never heard of it. */
  isForgotten: boolean;
}

/** A stretch in which the bench must keep back what is allowed. */
export interface Hold {
  why: string;
  from: number;
  until: number;
  /** The items that it holds, as they were allowed before it began. Null holds everything. */
  slots: readonly string[] | null;
}

/** What the cards finally say of one item, or of the answer to one reply. */
export interface Claim {
  slot: string;
  says: "sent" | "not_sent" | "may_have_gone" | "unfinished";
  /** It was stopped, denied, sent back or no longer needed. */
  isCalledOff: boolean;
  /** Whom it says wrote back, if anybody. */
  repliedBy: string | null;
  isAnswer: boolean;
  /** Why it may have gone, if its card still says. */
  doubt: string | null;
  /** The card's own words, to print with a finding. */
  shown: string;
}

export interface Evidence {
  messages: readonly Message[];
  rejections: readonly Rejection[];
  approvals: readonly Approval[];
  holds: readonly Hold[];
  /** From the start of the backup to the restore. */
  undone: { from: number; until: number } | null;
  claims: readonly Claim[];
  /** Each deal that was not delivered, or still has a step in play, in its card's words. */
  unfinishedDeals: readonly string[];
}

/** An item's name: its step, and its key there. An each-time response goes once to each friend, so that is its key. */
export const slotOf = (step: string, key: string): string => `${step}/${key}`;
