import { z } from "zod";
import { words } from "../text";
import type { Block } from "./block";
import { Instant } from "./instant";

export const CallWords = z.object({ script: words(3000).describe("What is read aloud when they pick up.") });

export const ConversationWords = CallWords.extend({
  voice: z.object({
    goal: words(1000).describe("What the call is for."),
    bring_back: words(1000).describe("What to find out."),
    times: z.array(Instant).max(5).optional().describe("Times that may be offered."),
  }),
});

export const call: Block = {
  kind: "call",
  needs: () => ["call"],
  address: "phone",
  verb: "called",
  noun: "call",
  settlesAnswer: true,
  form: () => ({ schema: CallWords, blanks: { script: "" } }),
  prose: ["script"],
};

export const conversation: Block = {
  ...call,
  needs: () => ["call", "voice"],
  form: () => ({ schema: ConversationWords, blanks: { script: "", voice: { goal: "", bring_back: "" } } }),
};
