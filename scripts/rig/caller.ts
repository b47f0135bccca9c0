import { Agent, request } from "undici";

// undici's own `request` costs a fraction of `fetch`, and the load shares its cores with what it measures.
const dispatcher = new Agent({ keepAliveTimeout: 30_000, headersTimeout: 120_000 });

export class Refused extends Error {
  constructor(
    readonly status: number,
    readonly body: string,
  ) {
    super(`${status} ${body.slice(0, 300)}`);
  }
}

export type Caller = ReturnType<typeof callerOf>;

/** Calls one server as one caller. Anything but a 2xx is thrown as `Refused`. */
export function callerOf(url: string, headers: Record<string, string> = {}) {
  async function text(method: "GET" | "POST" | "PUT" | "PATCH", path: string, body?: object): Promise<string> {
    const sent =
      !body || Buffer.isBuffer(body)
        ? { body, headers }
        : { body: JSON.stringify(body), headers: { ...headers, "content-type": "application/json" } };
    const reply = await request(url + path, { method, dispatcher, ...sent });
    const said = await reply.body.text();
    if (reply.statusCode >= 300) throw new Refused(reply.statusCode, said);
    return said;
  }
  const json =
    (method: Parameters<typeof text>[0]) =>
    async <Reply = object>(path: string, body?: object) =>
      JSON.parse(await text(method, path, body)) as Reply;
  return {
    text,
    get: json("GET"),
    post: json("POST"),
    put: json("PUT"),
    patch: json("PATCH"),
    at: (other: string, more: Record<string, string> = {}) => callerOf(other, { ...headers, ...more }),
  };
}
