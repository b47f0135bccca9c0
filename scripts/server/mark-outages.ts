import type { ServerResponse } from "node:http";
import type { Connections } from "../../lib/platform/database/connections";
import { RETRY_SECONDS } from "../../lib/platform/errors/is-outage";

/** Next answers 500 for any page that throws. One that met an outage keeps its words, and becomes a 503. */
export function markOutages(response: ServerResponse, connections: Pick<Connections, "troubleAt">): void {
  const began = performance.now();
  const writeHead = response.writeHead.bind(response) as (status: number, ...rest: unknown[]) => ServerResponse;
  response.writeHead = (status: number, ...rest: unknown[]) => {
    if (status !== 500 || connections.troubleAt < began) return writeHead(status, ...rest);
    response.setHeader("retry-after", RETRY_SECONDS);
    return writeHead(503, ...rest);
  };
}
