import { z } from "zod";
import { words } from "../text";
import type { Block } from "./block";
import { firstOf, Instant } from "./instant";

/** Twilio takes 4,000 characters of markup for a call. The rest is for the disclosure and the bridge's address. */
const MOST_CHARACTERS = 3000;
const lengthInMarkup = (script: string): number => script.replace(/[&<>\r]/g, "&amp;").length;
const NOT_IN_XML = /[\p{Cs}\uFFFE\uFFFF]/u;

const Script = words(MOST_CHARACTERS)
  .refine((script) => lengthInMarkup(script) <= MOST_CHARACTERS, "It is too long: each &, < and > counts as five.")
  .refine((script) => !NOT_IN_XML.test(script), "It has broken characters. Take them out.");

export const CallWords = z.object({ script: Script.describe("What is read aloud when they pick up.") });

export const ConversationWords = CallWords.extend({
  voice: z.object({
    goal: words(1000).describe("What the call is for."),
    bring_back: words(1000).describe("What to find out."),
    times: z.array(Instant).max(5).optional().describe("Times that may be offered."),
  }),
});
export type ConversationWords = z.infer<typeof ConversationWords>;

const Line = z.object({ who: z.enum(["ai", "them"]), text: z.string() });
export type Line = z.infer<typeof Line>;

/** A conversation's `output`. `start` and `end` are set when a time was picked. */
export const CallOutput = z.object({
  transcript: z.array(Line),
  answer: z.enum(["yes", "no"]).nullable(),
  start: z.string().nullable(),
  end: z.string().nullable(),
  summary: z.string().nullable(),
});
export type CallOutput = z.infer<typeof CallOutput>;

/** What the voice model found out. */
export type Report = Omit<CallOutput, "transcript">;

export const call: Block<"call"> = {
  kind: "call",
  channels: {
    call: { account: "a number for calls", question: "Which number should it call from?", doing: "Makes calls" },
  },
  needs: () => ["call"],
  address: "phone",
  verb: "called",
  noun: "call",
  settlesAnswer: true,
  form: () => ({ schema: CallWords, blanks: { script: "" } }),
  prose: ["script"],
};

export const conversation: Block<"call"> = {
  ...call,
  plainTool: "call.place",
  channels: { voice: { question: "Which AI voice should speak?", doing: "Speaks on calls" } },
  needs: () => ["call", "voice"],
  form: () => ({ schema: ConversationWords, blanks: { script: "", voice: { goal: "", bring_back: "" } } }),
  expiry: (words) => firstOf("voice.times", (words as ConversationWords).voice.times),
};
