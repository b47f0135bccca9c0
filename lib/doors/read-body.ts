import { LIMITS } from "../core/limits";
import { isRefusal, type Refusal, refuse } from "../core/refusal";
import type { Door, Upload } from "./door";

interface Sent {
  body: unknown;
  upload: Upload | null;
}

const MULTIPART_FRAMING_BYTES = 64 * 1024;
const utf8 = new TextDecoder("utf-8", { fatal: true });

export const tooLarge = (what: string, most: number): Refusal =>
  refuse("too_large", `${what} may be at most ${Math.round((most / 1024 / 1024) * 100) / 100} MB.`);

/** The rest of a refused body is thrown away as it comes. Cancelling would close the socket before the refusal is read. */
function discard(body: ReadableStream): null {
  body.pipeTo(new WritableStream()).catch(() => {});
  return null;
}

/** The body's bytes, or null as soon as they are known to be more than `most`. */
async function readAtMost(request: Request, most: number): Promise<Buffer | null> {
  // The server holds a body to the length that it declares, so such a one needs no counting.
  const declared = Number(request.headers.get("content-length"));
  if (declared > 0 && declared <= most) return Buffer.from(await request.arrayBuffer());
  if (!request.body) return Buffer.alloc(0);
  if (declared > most) return discard(request.body);
  const reader = request.body.getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.length;
    if (size > most) {
      reader.releaseLock();
      return discard(request.body);
    }
    chunks.push(read.value);
  }
  return Buffer.concat(chunks, size);
}

export async function readBytes(request: Request, most: number): Promise<Buffer | Refusal> {
  try {
    return (await readAtMost(request, most)) ?? tooLarge("The body", most);
  } catch {
    return refuse("unreadable_body", "The body broke off before its end.");
  }
}

/** The content type is not asked for, since `curl -d` sends the wrong one. No body at all is an empty object. */
export function parseJson(bytes: Buffer): { body: unknown } | Refusal {
  try {
    return { body: bytes.length ? JSON.parse(utf8.decode(bytes)) : {} };
  } catch (error) {
    const cause = error instanceof SyntaxError ? `JSON: ${error.message}` : "UTF-8 text";
    return refuse("unreadable_body", `The body is not valid ${cause}.`);
  }
}

async function readMultipart(request: Request, most: number): Promise<Sent | Refusal> {
  const bytes = await readBytes(request, most + MULTIPART_FRAMING_BYTES);
  if (isRefusal(bytes)) return bytes.code === "too_large" ? tooLarge("A file", most) : bytes;
  const headers = { "content-type": request.headers.get("content-type") ?? "" };
  const form = await new Response(bytes as BodyInit, { headers }).formData().catch(() => null);
  if (!form) return refuse("unreadable_body", "Send the file as multipart/form-data, in a field named `file`.");

  const [file, ...others] = form.getAll("file");
  if (!file || typeof file === "string" || others.length) {
    return refuse("invalid_body", "Attach one file, in a field named `file`.", { path: "file" });
  }
  if (file.size > most) return tooLarge("A file", most);
  const body = Object.fromEntries([...form].filter(([, value]) => typeof value === "string" && value !== ""));
  return { body, upload: { name: file.name, bytes: Buffer.from(await file.arrayBuffer()) } };
}

export async function readBody(door: Door, request: Request): Promise<Sent | Refusal> {
  if (door.takes?.as === "multipart") return readMultipart(request, door.takes.mostBytes);
  const needsNone = !door.takes && !door.body;
  if (door.method === "GET" || (needsNone && door.who !== "agent")) return { body: {}, upload: null };

  const bytes = await readBytes(request, door.takes?.mostBytes ?? door.mostJsonBytes ?? LIMITS.jsonBytes);
  if (isRefusal(bytes)) return bytes;
  if (door.takes) return { body: {}, upload: { name: "", bytes } };
  const parsed = parseJson(bytes);
  if (!isRefusal(parsed)) return { body: parsed.body, upload: null };
  // Such a body is read only to tell the agent which of its fields were ignored.
  return needsNone ? { body: {}, upload: null } : parsed;
}
