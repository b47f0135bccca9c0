import type { RequestListener } from "node:http";
import { respond } from "../../lib/doors/envelope";
import { serve } from "../../lib/doors/serve";
import { setCurrentBench } from "../../lib/platform/current";
import type { OpenBench } from "../../lib/platform/open-bench";
import { doorsHandler } from "./doors-handler";
import { markOutages } from "./mark-outages";
import type { Pages } from "./pages";
import { refuseUnroutable } from "./refuse-unroutable";
import { addSecurityHeaders } from "./security-headers";
import { writeReply } from "./write-reply";

/** Passing through Next would cost a door more than its own work. Sign-in needs Next. */
const DOORS = /^\/(api\/(?!auth\/)|static\/|\.well-known\/)/;

/** The doors, and Next's pages. */
export function webHandler(bench: OpenBench, { handle, dev }: Pages): RequestListener {
  const { url, authSecret } = bench.settings;
  setCurrentBench(bench);
  const doors = doorsHandler((request) => serve(bench, request));
  Object.assign(process.env, { AUTH_URL: `${url}/api/auth`, AUTH_SECRET: authSecret });

  return (request, response) => {
    addSecurityHeaders(request, response, { url, dev });
    const refusal = refuseUnroutable(request);
    if (!refusal && DOORS.test(request.url ?? "")) return doors(request, response);
    markOutages(response, bench.database.connections);
    (refusal ? writeReply(response, respond(refusal)) : handle(request, response)).catch((err) => {
      bench.log.error({ err }, "a request failed");
      response.destroy();
    });
  };
}
