// biome-ignore lint/suspicious/noExplicitAny: a test reads a reply as a client would, and its assertions are the check.
export type Body = any;

export interface Reply {
  status: number;
  headers: Headers;
  text: string;
  /** The parsed JSON, or null when the reply is something else. */
  body: Body;
}

type Sent = Record<string, string>;

export type Client = ReturnType<typeof clientOf>;

const goesAsItIs = (body: unknown): body is BodyInit =>
  typeof body === "string" || body instanceof FormData || body instanceof URLSearchParams || body instanceof Uint8Array;

/** Speaks HTTP as one caller. A path that starts with `/api/` or `/static/`, or a whole URL, ignores the prefix. */
export function clientOf(url: string, prefix: string, own: Sent = {}) {
  /** Gives any reply, whatever its status. Text, bytes and forms go as they are; all else goes as JSON. */
  async function send(method: string, path: string, body?: unknown, headers: Sent = {}): Promise<Reply> {
    const isJson = body !== undefined && !goesAsItIs(body);
    const response = await fetch(new URL(/^(https?:|\/api\/|\/static\/)/.test(path) ? path : prefix + path, url), {
      method,
      redirect: "manual",
      // A kept connection would outlive a restart, and fail the first call after it.
      headers: { connection: "close", ...(isJson && { "content-type": "application/json" }), ...own, ...headers },
      body: isJson ? JSON.stringify(body) : body,
    });
    const text = await response.text();
    const saysJson = /^application\/(.+\+)?json\b(?!l)/.test(response.headers.get("content-type") ?? "");
    return {
      status: response.status,
      headers: response.headers,
      text,
      body: saysJson && text ? JSON.parse(text) : null,
    };
  }

  /** Gives the reply's JSON, and throws unless it is a success. */
  async function must(method: string, path: string, body?: unknown, headers?: Sent): Promise<Body> {
    const reply = await send(method, path, body, headers);
    if (reply.status >= 300) throw new Error(`${method} ${path} gave ${reply.status}: ${reply.text.slice(0, 1000)}`);
    return reply.body;
  }

  return {
    headers: own,
    send,
    must,
    get: (path: string) => must("GET", path),
    post: (path: string, body: unknown = {}, headers?: Sent) => must("POST", path, body, headers),
    put: (path: string, body: unknown, headers?: Sent) => must("PUT", path, body, headers),
    patch: (path: string, body: unknown, headers?: Sent) => must("PATCH", path, body, headers),
    delete: (path: string) => must("DELETE", path),
  };
}
