import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { WebSocketServer } from "ws";

/** One session, which a test speaks through. Like the real one, it objects to what the protocol forbids. */
function sessionOn(socket) {
  const send = (type, fields = {}) => socket.send(JSON.stringify({ type, event_id: randomUUID(), ...fields }));
  const spokenMs = new Map();
  let isResponding = false;

  const session = {
    config: null,
    events: [],
    objections: [],
    closed: new Promise((resolve) => socket.on("close", resolve)),
    got: (type) => session.events.filter((event) => event.type === type),
    heard: () =>
      Buffer.concat(session.got("input_audio_buffer.append").map(({ audio }) => Buffer.from(audio, "base64"))),
    send,

    finishResponse(status = "completed") {
      isResponding = false;
      send("response.done", { response: { status } });
    },

    /** Speaks. Its audio is the bytes of its words, unless pieces are given. */
    say(transcript, pieces = [Buffer.from(transcript)]) {
      const item_id = randomUUID();
      spokenMs.set(item_id, Buffer.concat(pieces).length / 8);
      for (const piece of pieces) send("response.output_audio.delta", { item_id, delta: piece.toString("base64") });
      send("response.output_audio_transcript.done", { item_id, transcript });
      session.finishResponse();
      return item_id;
    },

    /** They start to speak. The function that it gives back delivers their words, which come later. */
    notice() {
      const item_id = randomUUID();
      send("input_audio_buffer.speech_started", { item_id });
      return (transcript) => send("conversation.item.input_audio_transcription.completed", { item_id, transcript });
    },

    report(fields) {
      const call = { name: "report", call_id: randomUUID(), arguments: JSON.stringify(fields) };
      isResponding = true;
      send("response.function_call_arguments.done", call);
      session.finishResponse();
    },

    drop: () => socket.terminate(),
  };

  function objectionTo(event) {
    if (event.type === "session.update") return event.session.type === "realtime" ? null : "missing_required_parameter";
    if (event.type === "response.create") return isResponding ? "conversation_already_has_active_response" : null;
    if (event.type !== "conversation.item.truncate") return null;
    return event.audio_end_ms <= spokenMs.get(event.item_id) ? null : "invalid_value";
  }

  socket.on("message", (data) => {
    const event = JSON.parse(String(data));
    const code = objectionTo(event);
    session.events.push(event);
    if (code) {
      session.objections.push(code);
      send("error", { error: { code } });
    } else if (event.type === "session.update") {
      session.config = event.session;
      send("session.updated", { session: event.session });
    }
  });
  send("session.created");
  return session;
}

/** OpenAI's Realtime API on loopback. Give the bench its `url` as `OPENAI_REALTIME_URL`. */
export async function startOpenAi() {
  const keys = new Set();
  const faults = [];
  const open = new Set();
  const isKnown = (request) => keys.has(request.headers.authorization?.replace("Bearer ", ""));

  const server = createServer((request, response) => {
    const status = faults.shift()?.refuse ?? (!isKnown(request) ? 401 : request.url === "/v1/models" ? 200 : 404);
    const body = status === 200 ? { object: "list", data: [] } : { error: { message: `Error ${status}` } };
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
  });
  const sockets = new WebSocketServer({ noServer: true });
  server.on("upgrade", (request, socket, head) => {
    open.add(socket.on("error", () => {}));
    const fault = faults.shift() ?? (isKnown(request) ? {} : { refuse: 401 });
    if (fault.refuse) socket.end(`HTTP/1.1 ${fault.refuse} Refused\r\n\r\n`);
    else if (!fault.hang) sockets.handleUpgrade(request, socket, head, (ws) => openai.sessions.push(sessionOn(ws)));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const openai = {
    url: `ws://127.0.0.1:${server.address().port}/v1/realtime`,
    sessions: [],
    newKey: (key = `sk-${randomUUID()}`) => keys.add(key) && key,
    revoke: (key) => keys.delete(key),
    /** Troubles the next request: `{refuse: status}` or, for a session, `{hang: true}`. */
    next: (fault) => faults.push(fault),
    async stop() {
      for (const socket of open) socket.destroy();
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };
  return openai;
}
