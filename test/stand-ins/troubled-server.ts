import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

/**
 * What becomes of one request. With `status` or `drop: "before"` it is never handled. With the others it is: then the
 * line drops, at once or after an event stream's headers, or the answer hangs until `release()`.
 */
export interface Trouble {
  status?: number;
  body?: object;
  headers?: Record<string, string>;
  drop?: "before" | "after" | "mid-stream";
  hang?: true;
}

/** An HTTP server on loopback, around a stand-in's own handler. */
export async function startTroubledServer(handle: (request: Request) => Response | Promise<Response>) {
  const troubles: ({ mark: string } & Trouble)[] = [];
  const hanging: (() => void)[] = [];
  const seen: { method: string; path: string; body: string }[] = [];

  const server = createServer(async (incoming, outgoing) => {
    const { method = "GET", url: path = "/", socket } = incoming;
    const body = await text(incoming);
    seen.push({ method, path, body });
    const place = troubles.findIndex(({ mark }) => `${path} ${body}`.includes(mark));
    const trouble: Trouble = place < 0 ? {} : troubles.splice(place, 1)[0];
    if (trouble.drop === "before") return socket.destroy();

    const headers = incoming.headers as Record<string, string>;
    const response = trouble.status
      ? Response.json(trouble.body ?? {}, trouble)
      : await handle(new Request(url + path, { method, headers, body: body || undefined }));
    const answer = await response.text();
    if (trouble.hang) await new Promise<void>((resolve) => hanging.push(resolve));
    if (trouble.drop === "after") return socket.destroy();
    if (trouble.drop)
      return outgoing.writeHead(200, { "content-type": "text/event-stream" }).write(":\n\n", () => socket.destroy());
    outgoing.writeHead(response.status, { ...Object.fromEntries(response.headers), connection: "close" }).end(answer);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    url,
    /** Every request that came, handled or not. */
    seen,
    /** Troubles the next request whose path or body holds `mark`. */
    next: (mark: string, trouble: Trouble) => void troubles.push({ mark, ...trouble }),
    release() {
      for (const answer of hanging.splice(0)) answer();
    },
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
