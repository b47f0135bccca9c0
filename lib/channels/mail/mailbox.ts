import type { Settings } from "../../settings/settings";
import type { Result } from "../../walk/result";
import type { Carrier, Link, Parcel, ReadBack, Surroundings } from "../carrier";

export interface Addressee {
  name: string;
  address: string;
}

/** The words of one mail. Its sender, thread and files are its parcel's. */
export interface Letter {
  to: readonly Addressee[];
  subject: string;
  text: string;
  icalEvent?: { method: string; content: string };
  /** Tells apart the further letters of one act, such as a confirmation. Lower-case letters, digits and dashes. */
  part?: string;
}

/** Somewhere that letters are sent from: the agent's mailbox, the person's own, or their Gmail. */
export interface Mailbox<Secrets> {
  send(letter: Letter, parcel: Parcel, link: Link<Secrets>, around: Surroundings): Promise<Result>;
  canReadBack(link: Link<Secrets>, settings: Settings): boolean;
  readBack(letter: Letter, parcel: Parcel, link: Link<Secrets>, around: Surroundings): Promise<ReadBack>;
}

/** Carries an act through a mailbox, as the letter that `write` makes of it. */
export function letterCarrier<Secrets>(
  mailbox: Mailbox<Secrets>,
  write: (parcel: Parcel, settings: Settings) => Letter,
): Carrier<Secrets> {
  return {
    send: (parcel, link, around) => mailbox.send(write(parcel, around.settings), parcel, link, around),
    canReadBack: (link, settings) => mailbox.canReadBack(link, settings),
    readBack: (parcel, link, around) => mailbox.readBack(write(parcel, around.settings), parcel, link, around),
  };
}

/** An email is the approved words and nothing else. */
export const emailLetter = ({ to, words, thread }: Parcel): Letter => ({
  to,
  subject: String(words.subject ?? thread?.subject ?? ""),
  text: String(words.body_text),
});
