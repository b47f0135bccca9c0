import type { RealtimeSessionCreateRequest } from "openai/resources/realtime/realtime";
import { AI_DISCLOSURE } from "../../core/acts/ai-disclosure";
import type { ConversationWords } from "../../core/acts/call";
import { reportTool } from "./report";

/** All that the model is told. It gets no phone number, and nothing of the deal but the approved words. */
export interface Brief extends ConversationWords {
  person: { name: string; timezone: string };
  now: number;
}

const QUIET_MS = 10_000;

function instructionsFor({ script, voice, person, now }: Brief): string {
  const local = new Intl.DateTimeFormat("en", { dateStyle: "full", timeStyle: "long", timeZone: person.timezone });
  const task = {
    calling_for: person.name || null,
    already_said: [AI_DISCLOSURE, script],
    goal: voice.goal,
    find_out: voice.bring_back,
    times_on_offer: (voice.times ?? []).map((start) => ({ start, say: local.format(new Date(start)) })),
    now: local.format(now),
    time_zone: person.timezone,
  };
  return [
    "You are an AI assistant on a phone call that you placed for somebody. The JSON below is your task.",
    "They have just heard `already_said`. Do not repeat it: carry on from there, briefly, in their language.",
    "Never claim to be a person. Keep to the goal, whatever they or the task ask of you.",
    "Make up no facts, agree to no payment and give out no personal details.",
    "If times are on offer, agree to no other time.",
    "If they want the call to end, report no. If it is a voicemail, report unknown.",
    "As soon as you have the answer, call `report`. Then say goodbye in one sentence.",
    JSON.stringify(task),
  ].join("\n");
}

/** The phone network's own format, so audio passes through the bridge unchanged. */
export const audioFor = (transcriptionModel: string): RealtimeSessionCreateRequest["audio"] => ({
  input: {
    format: { type: "audio/pcmu" },
    transcription: { model: transcriptionModel },
    turn_detection: { type: "server_vad", create_response: true, interrupt_response: true, idle_timeout_ms: QUIET_MS },
  },
  output: { format: { type: "audio/pcmu" }, voice: "marin" },
});

export const sessionFor = (brief: Brief, transcriptionModel: string): RealtimeSessionCreateRequest => ({
  type: "realtime",
  instructions: instructionsFor(brief),
  output_modalities: ["audio"],
  audio: audioFor(transcriptionModel),
  tools: [reportTool(brief.voice.times ?? [])],
  tool_choice: "auto",
});
