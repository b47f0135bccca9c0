import { once } from "node:events";
import sdk from "twilio";
import { WebSocket } from "ws";
import { newSid } from "../../../scripts/rig/twilio/rest";

const streamUrlIn = (twiml) => twiml.match(/<Stream url="([^"]+)"/)?.[1];

/**
 * Twilio's end of a Media Stream. Audio plays the moment it comes, unless `paused` is set: then it waits for `play`.
 * `via` connects to another process of the same bench, as a load balancer would.
 */
export async function openStream(call, authToken, { via = null } = {}) {
  const url = streamUrlIn(call.twiml);
  const headers = { "x-twilio-signature": sdk.getExpectedTwilioSignature(authToken, url, {}) };
  const socket = new WebSocket(via ? new URL(new URL(url).pathname, via) : url, { headers });
  const streamSid = newSid("MZ");
  const send = (event, fields = {}) => socket.send(JSON.stringify({ event, streamSid, ...fields }));
  const queued = [];

  const line = {
    paused: false,
    /** The audio that has played, a buffer a piece. */
    heard: [],
    queued,
    closed: new Promise((resolve) => socket.on("close", resolve)),
    say: (audio) => send("media", { media: { track: "inbound", payload: Buffer.from(audio).toString("base64") } }),
    play(frames = queued.length) {
      for (const frame of queued.splice(0, frames)) {
        if (frame.event === "mark") send("mark", { mark: frame.mark });
        else line.heard.push(Buffer.from(frame.media.payload, "base64"));
      }
    },
    hangUp() {
      send("stop", { stop: { callSid: call.sid } });
      socket.close();
    },
    drop: () => socket.terminate(),
  };

  socket.on("message", (data) => {
    const frame = JSON.parse(String(data));
    if (frame.streamSid !== streamSid) return;
    if (frame.event !== "clear") queued.push(frame);
    else for (const { mark } of queued.splice(0)) if (mark) send("mark", { mark });
    if (!line.paused) line.play();
  });
  await once(socket, "open");
  send("connected");
  send("start", {
    start: { streamSid, callSid: call.sid, mediaFormat: { encoding: "audio/x-mulaw", sampleRate: 8000 } },
  });
  return line;
}
