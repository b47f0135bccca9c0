import type { CallOutput } from "../../core/acts/call";
import { failed, type Result } from "../../core/walk/result";
import { callFailure, reachedVoicemail, type Status } from "../twilio/statuses";
import type { Ending } from "./conversation";

/** What is known of a conversation: from its stream, and from Twilio. Either may come first. */
export interface Heard {
  stream: { ending: Ending; output: CallOutput } | null;
  call: Status | null;
}

const NO_ANSWER: Record<Exclude<Ending, "dropped">, string> = {
  finished: "They gave no yes or no.",
  hung_up: "They hung up before giving an answer.",
  silence: "The line went quiet before they gave an answer.",
  time_limit: "The call reached its time limit before they gave an answer.",
};

/** What came of a conversation whose stream is over or never began, or null while Twilio's word could change that. */
export function conversationResult({ stream, call }: Heard): Result | null {
  // An answer stands however the call ended, and whatever Twilio took their voice for.
  if (stream?.output.answer) return { outcome: "done", output: stream.output, answer: stream.output.answer };
  // Each failure is the item's, because every other kind is tried again without asking.
  if (stream?.ending === "dropped") return failed("item", "the call dropped before they gave an answer");
  if (!call) return null;
  const failure = callFailure(call);
  if (failure) return failure;
  if (reachedVoicemail(call)) return failed("item", "their voicemail picked up");
  if (!stream) return failed("item", "the call ended before the conversation began");
  if (!stream.output.transcript.some(({ who }) => who === "them"))
    return failed("item", "they picked up, but said nothing");
  return { outcome: "done", output: stream.output, remark: NO_ANSWER[stream.ending] };
}
