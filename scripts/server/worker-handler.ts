import type { RequestListener } from "node:http";
import type { Bench } from "../../lib/bench/bench";
import { checkHealth } from "../../lib/ops/check-health";
import { refuse } from "../../lib/refusal";

/** A process in the `worker` role loads no pages, and answers only the health check. */
export async function workerHandler(bench: Bench): Promise<RequestListener> {
  return async (request, response) => {
    const reply =
      request.url?.split("?")[0] === "/api/health"
        ? await checkHealth(bench)
        : Response.json(refuse("not_found", "This process is a worker. Call a web process."), { status: 404 });
    response.writeHead(reply.status, Object.fromEntries(reply.headers)).end(await reply.text());
  };
}
