import type { Json } from "../../../core/acts/block";
import type { CardView, DealView, ItemView, ReplyView, StepView } from "../deal-view";
import type { Run } from "./roster";
import type { Slice } from "./slice";

/** The deal card, with only as much of each list as its page shows. */
export interface DealPage extends Omit<DealView, "steps" | "cards" | "next_cards" | "replies" | "left_out">, PageCards {
  steps: PageStep[];
  /** Those that wait on the person first, then the newest. */
  replies: Slice<ReplyView>;
  owes_answer: boolean;
  /** Who has an answer that waits for Allow. */
  answers_held: string[];
}

export interface PageCards {
  roster: Run[];
  /** The cards that come next at pace `one_at_a_time`. */
  next_roster: Run[];
  piles: Record<string, Pile>;
  /** By short hash. */
  faces: Record<string, CardView>;
  lines: Record<string, CardLine>;
  /** The places that each list's search finds, by the list's name. */
  matches: Record<string, { find: string; places: string[] }>;
}

/** What is said of the cards under one button. */
export interface Pile {
  /** How many faces show at first: the longer they are, the fewer. */
  first: number;
  /** How many of its addresses the person has not given. */
  strangers: number;
  /** How many cards have no time of their own. */
  untimed: number;
  /** How many go on each day, with the time of that day's last. */
  days: { at: string; count: number }[];
}

/** What sets a card apart from others of the same letter. */
export interface CardLine {
  label: string;
  to: string;
  is_stranger: boolean;
  values: Record<string, string>;
  files: { id: string; name: string }[];
}

export interface PageStep extends Omit<StepView, "items" | "answer"> {
  items: Slice<ItemView>;
  /** The item of a DO step that the person is to do now. */
  to_do: ItemView | null;
  /** The first item for which the assistant gave only a name. */
  to_name: ItemView | null;
  /** What a list that is too big for the time can be cut down from. */
  to_cut: { item: string; label: string }[];
  /** One of its items may have gone. */
  has_doubt: boolean;
  answer: {
    /** Whom or what the person picked. */
    picked: Slice<{ item: string; name: string; left_out: boolean }>;
    /** The keys of all of them. A long list's come when `keys <step id>` is asked for. */
    keys: string[] | null;
    values: Record<string, Json>;
  } | null;
}
