import { setImmediate as nextTurn } from "node:timers/promises";

const CHUNK_CHARACTERS = 256 * 1024;

const isPlain = (value: unknown): value is object =>
  typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;

function* textsOf(value: unknown): Generator<string> {
  const isArray = Array.isArray(value);
  if (!isArray && !isPlain(value)) return yield JSON.stringify(value) ?? "null";
  yield isArray ? "[" : "{";
  let comma = "";
  for (const [key, inner] of isArray ? value.entries() : Object.entries(value)) {
    if (!isArray && inner === undefined) continue;
    yield isArray ? comma : `${comma}${JSON.stringify(key)}:`;
    yield* textsOf(inner);
    comma = ",";
  }
  yield isArray ? "]" : "}";
}

/** What `JSON.stringify` gives, a chunk in each turn of the event loop, for a body that has no limit. */
export function jsonStream(body: object): ReadableStream<Uint8Array> {
  const texts = textsOf(body);
  return new ReadableStream({
    async pull(stream) {
      await nextTurn();
      let chunk = "";
      let next = texts.next();
      for (; !next.done; next = texts.next()) {
        chunk += next.value;
        if (chunk.length >= CHUNK_CHARACTERS) break;
      }
      stream.enqueue(Buffer.from(chunk));
      if (next.done) stream.close();
    },
  });
}
