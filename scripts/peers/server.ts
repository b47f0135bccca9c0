import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import next from "next";
import type { Workflow } from "./engine";
import { makeTables, threeSelects } from "./tables";

const { PEER, DATABASE_URL = "", PORT } = process.env;

// An engine may take up its unfinished workflows as soon as it starts.
await makeTables();
const engine =
  PEER === "dbos"
    ? await (await import("./dbos")).startDbos(DATABASE_URL)
    : await (await import("./langgraph")).startLangGraph(DATABASE_URL);

/** The bench's doors do not pass through Next, so neither do these. */
const ROUTES: Record<string, (body: { workflows: Workflow[]; ids: string[] }) => Promise<unknown>> = {
  "/api/health": async () => ({}),
  "/api/pause": ({ workflows }) => Promise.all(workflows.map(engine.pause)),
  "/api/approve": ({ ids }) => Promise.all(ids.map(engine.approve)),
  "/api/bare-floor": threeSelects,
};

/** Next's hooks slow a whole process, so it is loaded only by one that is asked for `/api/floor`. */
async function nextRoutes() {
  const app = next({ dir: process.cwd(), hostname: "127.0.0.1", port: Number(PORT) });
  await app.prepare();
  return app.getRequestHandler();
}
let routes: ReturnType<typeof nextRoutes> | undefined;

createServer({ keepAliveTimeout: 75_000 }, async (request, response) => {
  const route = ROUTES[request.url ?? ""];
  if (!route) {
    routes ??= nextRoutes();
    return (await routes)(request, response);
  }
  try {
    const body = request.method === "POST" ? await json(request) : {};
    response.end(JSON.stringify(await route(body as never)));
  } catch (error) {
    response.writeHead(500).end(String(error));
  }
}).listen(Number(PORT), "127.0.0.1");
