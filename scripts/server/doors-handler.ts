import type { RequestListener } from "node:http";
import { getRequestListener } from "@hono/node-server";

/** Puts a function of web requests on Node's own server. */
export function doorsHandler(answer: (request: Request) => Promise<Response>): RequestListener {
  const listener = getRequestListener(answer, { overrideGlobalObjects: false });
  return (request, response) => {
    // The server has named the caller in `headers`, and this adapter can also read `rawHeaders`.
    request.rawHeaders = Object.entries(request.headers).flatMap(([name, value]) => [name, String(value)]);
    return listener(request, response);
  };
}
