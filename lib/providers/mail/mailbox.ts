import type { Result } from "../../core/walk/result";
import type { Settings } from "../../platform/settings/settings";
import type { Link, Outgoing, ReadBack, SendContext } from "../provider";

export interface Addressee {
  name: string;
  address: string;
  isCopy?: true;
}

/** The words of one mail. Its sender, thread and files are those of its act. */
export interface Letter {
  /** Everybody who gets it, copies last. */
  to: readonly Addressee[];
  subject: string;
  text: string;
  /** The same words again, for a host that would break the lines of plain text. */
  html?: string;
  icalEvent?: { method: string; content: string };
}

/** Somewhere that letters are sent from: the agent's mailbox, the person's own, or their Gmail. */
export interface Mailbox<Secrets> {
  send(letter: Letter, outgoing: Outgoing, link: Link<Secrets>, context: SendContext): Promise<Result>;
  handsOverLate?: boolean;
  canReadBack(link: Link<Secrets>, settings: Settings): boolean;
  readBack(letter: Letter, outgoing: Outgoing, link: Link<Secrets>, context: SendContext): Promise<ReadBack>;
}
