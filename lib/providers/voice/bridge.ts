import { setTimeout as sleep } from "node:timers/promises";
import type { WebSocket } from "ws";
import type { CallOutput } from "../../core/acts/call";
import type { Settings } from "../../platform/settings/settings";
import { jsonIn } from "../json-in";
import { openSession } from "../openai/open-session";
import type { Brief } from "../openai/session";
import { readFrame } from "../twilio/media-stream";
import { Conversation, type Ending } from "./conversation";

const WRAP_UP_SHARE = 0.85;
const LAST_WORDS_MS = 2000;

export interface BridgedCall {
  brief: Brief;
  apiKey: string;
  settings: Settings;
  stopping: AbortSignal;
  noted(output: CallOutput): void;
}

export interface Bridged {
  ending: Ending;
  output: CallOutput;
  /** Why the OpenAI account stopped working, if that ended the call. */
  trouble: string | null;
}

/** Carries one call's audio both ways until either side, or the time limit, ends it. Closing the stream hangs up. */
export async function bridge(
  phone: WebSocket,
  { brief, apiKey, settings, stopping, noted }: BridgedCall,
): Promise<Bridged> {
  let streamSid: string | null = null;
  let end: (ending: Ending, trouble?: string | null) => void = () => {};
  const ended = new Promise<Omit<Bridged, "output">>((resolve) => {
    end = (ending, trouble = null) => resolve({ ending, trouble });
  });
  const drop = () => end("dropped");

  const model = openSession(apiKey, settings, {
    event: (event) => conversation.fromModel(event),
    lost: (trouble) => end("dropped", trouble),
  });
  const conversation: Conversation = new Conversation(brief, {
    toPhone: (frame) => phone.send(JSON.stringify({ ...frame, streamSid })),
    toModel: model.send,
    noted: () => noted(conversation.output),
    end,
  });

  phone.on("message", (data) => {
    const frame = readFrame(jsonIn(String(data)));
    if (frame?.event === "start" && streamSid === null) {
      streamSid = frame.start.streamSid;
      conversation.open(settings.transcriptionModel);
    } else if (frame) conversation.fromPhone(frame);
  });
  phone.on("error", drop).on("close", drop);
  stopping.addEventListener("abort", drop);
  if (stopping.aborted) drop();
  const limitMs = settings.voiceMostSeconds * 1000;
  const timers = [
    setTimeout(() => conversation.wrapUp(), limitMs * WRAP_UP_SHARE),
    setTimeout(end, limitMs, "time_limit"),
  ];

  const how = await ended;
  for (const timer of timers) clearTimeout(timer);
  stopping.removeEventListener("abort", drop);
  phone.close();
  // Their last words are often still being transcribed when they hang up.
  if (how.ending !== "dropped" && conversation.transcript.awaitsTheirWords) await sleep(LAST_WORDS_MS);
  model.close();
  return { ...how, output: conversation.output };
}
