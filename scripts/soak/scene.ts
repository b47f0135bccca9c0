import { type Dice, diceOf } from "../rig/dice";
import type { Effort } from "./judge/figures";
import type { ServerError } from "./judge/floor";
import { Tally } from "./tally";

const TROUBLES = [
  "kill_9",
  "database_crash",
  "restore",
  "off_switch",
  "sending_paused",
  "clock_jump",
  "daylight_saving",
  "time_zone_change",
  "bounce",
  "late_bounce",
  "full_mailbox",
  "busy_server",
  "refused_content",
  "dropped_connection",
  "lost_acknowledgement",
  "slow_acknowledgement",
  "too_many_connections",
  "slow_greeting",
  "limited_pace",
  "dead_account",
  "text_bad_number",
  "text_busy",
  "text_dropped_connection",
  "text_lost_acknowledgement",
  "text_slow_acknowledgement",
  "text_undelivered",
  "text_lost_callback",
  "text_hook_twice",
  "away_notice",
  "delay_notice",
  "mail_delivered_twice",
  "lost_http_answer",
  "double_tap",
  "stale_screen",
  "changed_address",
] as const;

const STORIES = [
  "edit",
  "edit_after_allow",
  "send_back",
  "denial",
  "stop_one",
  "stop_the_rest",
  "reopened_step",
  "warned_card",
  "message_to_agent",
  "added_person",
  "one_more_message",
  "revision_allowed",
  "revision_declined",
  "reply",
  "text_reply",
  "carried_on",
  "done_again_after_restore",
  "step_over_the_cap",
] as const;

export type Trouble = (typeof TROUBLES)[number];
export type Story = (typeof STORIES)[number];

/** What everybody in one run shares. Things are counted when they happen, never when they are planned. */
export interface Scene {
  dice: Dice;
  /** Puts the providers' entries and the person's taps in one order. */
  tick(): number;
  trouble: Tally<Trouble>;
  /** What people did that is no trouble, but changes what should go. */
  stories: Tally<Story>;
  effort: Tally<Effort>;
  /** What the restore left in doubt, by what its person then found. */
  restoreDoubts: Tally<"had_gone" | "had_not_gone">;
  /** The bench's refusals, by code. */
  refusals: Tally;
  /** Its 5xx answers. Only a database crash is a good reason for one. */
  serverErrors: Tally<ServerError>;
  /** When the database last came back, in real time. While it is down, that is for ever away. */
  databaseBackAt: number;
  /** How far the bench's test clock is ahead of real time. */
  clockAhead: number;
}

export function sceneOf(seed: number): Scene {
  let ticks = 0;
  return {
    dice: diceOf(seed),
    tick: () => ++ticks,
    trouble: new Tally(TROUBLES),
    stories: new Tally(STORIES),
    effort: new Tally(),
    restoreDoubts: new Tally(["had_gone", "had_not_gone"]),
    refusals: new Tally(),
    serverErrors: new Tally(["database_down", "otherwise"]),
    databaseBackAt: 0,
    clockAhead: 0,
  };
}
