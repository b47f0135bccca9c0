import type { RealtimeClientEvent, RealtimeServerEvent } from "openai/resources/realtime/realtime";
import { z } from "zod";
import { AI_DISCLOSURE } from "../../core/acts/ai-disclosure";
import type { CallOutput, Line, Report } from "../../core/acts/call";
import { jsonIn } from "../json-in";
import { readReport } from "../openai/report";
import { type Brief, sessionFor } from "../openai/session";
import type { FrameIn, FrameOut } from "../twilio/media-stream";
import { Playback } from "./playback";
import { Transcript } from "./transcript";

export const Ending = z.enum(["finished", "hung_up", "silence", "time_limit", "dropped"]);
export type Ending = z.infer<typeof Ending>;

export interface Wires {
  toPhone(frame: FrameOut): void;
  toModel(event: RealtimeClientEvent): void;
  /** The output has grown. */
  noted(): void;
  end(ending: Ending): void;
}

const NO_REPORT: Report = { answer: null, start: null, end: null, summary: null };
const MOST_SILENCES = 3;
const BRIEFING = "briefing";

/** The transcript opens with what the phone network read out before the model got the line. */
export function outputOf(script: string, lines: Line[] = [], report: Report | null = null): CallOutput {
  const opening = [AI_DISCLOSURE, script].map((text): Line => ({ who: "ai", text }));
  return { transcript: [...opening, ...lines], ...(report ?? NO_REPORT) };
}

/** What each side's events mean for the other. It has no socket and no clock of its own. */
export class Conversation {
  readonly transcript = new Transcript();
  #playback = new Playback();
  #report: Report | null = null;
  #owesResponse = false;
  #silences = 0;
  /** The mark that follows the goodbye. The call ends when it has played, unless they speak first. */
  #goodbye: string | null = null;
  #goodbyes = 0;

  constructor(
    private readonly brief: Brief,
    private readonly wires: Wires,
  ) {}

  get output(): CallOutput {
    return outputOf(this.brief.script, this.transcript.lines, this.#report);
  }

  open(transcriptionModel: string): void {
    this.wires.toModel({
      type: "session.update",
      event_id: BRIEFING,
      session: sessionFor(this.brief, transcriptionModel),
    });
    this.wires.toModel({ type: "response.create" });
  }

  wrapUp(): void {
    const text = "The call is about to be cut off. Call `report` with what you know, and say goodbye.";
    const content = [{ type: "input_text" as const, text }];
    this.wires.toModel({ type: "conversation.item.create", item: { type: "message", role: "system", content } });
  }

  fromPhone(frame: FrameIn): void {
    if (frame.event === "media") this.wires.toModel({ type: "input_audio_buffer.append", audio: frame.media.payload });
    else if (frame.event === "stop") this.wires.end("hung_up");
    else if (frame.event === "mark" && frame.mark.name === this.#goodbye) this.wires.end("finished");
    else if (frame.event === "mark") this.#playback.played(frame.mark.name);
  }

  fromModel(event: RealtimeServerEvent): void {
    switch (event.type) {
      case "response.output_audio.delta":
        this.#play(event.item_id, event.delta);
        break;
      case "input_audio_buffer.speech_started":
        this.#giveWay(event.item_id);
        break;
      case "response.output_audio_transcript.done":
        this.#write(event.item_id, "ai", event.transcript);
        break;
      case "conversation.item.input_audio_transcription.completed":
        this.#write(event.item_id, "them", event.transcript);
        break;
      case "conversation.item.input_audio_transcription.failed":
        this.#write(event.item_id, "them", "[not transcribed]");
        break;
      case "response.function_call_arguments.done":
        this.#takeReport(event.call_id, event.arguments);
        break;
      case "response.done":
        this.#afterResponse(event.response?.status);
        break;
      case "error":
        // The session stays open after an error, and a model that refused its brief would talk on with no goal.
        if (event.error.event_id === BRIEFING) this.wires.end("dropped");
        break;
      case "input_audio_buffer.timeout_triggered":
        if (++this.#silences >= MOST_SILENCES) this.wires.end("silence");
    }
  }

  #play(itemId: string, payload: string): void {
    this.transcript.begin(itemId, "ai");
    const name = this.#playback.queue(itemId, payload);
    if (!name) return;
    this.wires.toPhone({ event: "media", media: { payload } });
    this.wires.toPhone({ event: "mark", mark: { name } });
  }

  /** They have begun to speak: the model falls silent, and is told how much of it they heard. */
  #giveWay(theirItemId: string): void {
    this.transcript.begin(theirItemId, "them");
    this.#silences = 0;
    this.#goodbye = null;
    this.wires.toPhone({ event: "clear" });
    for (const { itemId, heardMs } of this.#playback.interrupt()) {
      this.transcript.cut(itemId);
      this.wires.toModel({
        type: "conversation.item.truncate",
        item_id: itemId,
        content_index: 0,
        audio_end_ms: heardMs,
      });
    }
  }

  #write(itemId: string, who: Line["who"], text: string): void {
    this.transcript.write(itemId, who, text);
    this.wires.noted();
  }

  #takeReport(callId: string, json: string): void {
    const read = readReport(jsonIn(json), this.brief.voice.times ?? []);
    // A second report means that something has changed, so the first no longer stands even if this one is refused.
    this.#report = "error" in read ? null : read;
    this.#owesResponse = true;
    const output = JSON.stringify("error" in read ? read : { ok: true });
    this.wires.toModel({
      type: "conversation.item.create",
      item: { type: "function_call_output", call_id: callId, output },
    });
    this.wires.noted();
  }

  #afterResponse(status: string | undefined): void {
    const owesResponse = this.#owesResponse;
    this.#owesResponse = false;
    // Their speech cancelled it, and will itself start the next response.
    if (status === "cancelled") return;
    if (status === "failed") this.wires.end("dropped");
    else if (owesResponse) this.wires.toModel({ type: "response.create" });
    else if (this.#report) {
      this.#goodbye = `goodbye-${++this.#goodbyes}`;
      this.wires.toPhone({ event: "mark", mark: { name: this.#goodbye } });
    }
  }
}
