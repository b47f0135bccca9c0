import sdk from "twilio";
import { AI_DISCLOSURE } from "../../core/acts/ai-disclosure";

// The SDK's builder escapes what it is given, so a script is only ever spoken, whatever markup it holds.

export function sayAndHangUp(words: string): string {
  const twiml = new sdk.twiml.VoiceResponse();
  twiml.say(words);
  twiml.hangup();
  return twiml.toString();
}

/** The disclosure and the approved script are read word for word. Only then does the model get the line. */
export function discloseAndConnect(script: string, streamUrl: string): string {
  const twiml = new sdk.twiml.VoiceResponse();
  twiml.say(AI_DISCLOSURE);
  twiml.say(script);
  twiml.connect().stream({ url: streamUrl });
  twiml.hangup();
  return twiml.toString();
}

export const sayNothing = (): string => new sdk.twiml.MessagingResponse().toString();
