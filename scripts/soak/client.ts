import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import { type Caller, Refused } from "../rig/caller";
import { sortServerError } from "./judge/floor";
import type { Scene } from "./scene";
import type { Supervised } from "./trouble/supervised";

const PATIENCE_MS = 120_000;
const LOSES_ANSWER = 0.01;

/** The world waits its turn, so that a slow machine makes a longer run and no 503s. A long poll takes no place. */
const inTurn = pLimit(12);

type Write = "POST" | "PUT" | "PATCH";

export type Client = ReturnType<typeof clientOf>;

/** Repeats a call until it is answered. A 5xx is no answer, and a refusal is one. */
export async function untilAnswered<T>(
  call: () => Promise<T>,
  onServerError?: (error: Refused, askedAt: number) => void,
): Promise<T> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const askedAt = Date.now();
    try {
      return await call();
    } catch (error) {
      if (error instanceof Refused && error.status >= 500) onServerError?.(error, askedAt);
      else if (error instanceof Refused) throw error;
      if (Date.now() > deadline) throw error;
      await sleep(250);
    }
  }
}

/**
 * One caller, as if behind a load balancer: each request goes to the next web process that is up. As on the pages, a
 * write that gets no answer is repeated under the same idempotency key.
 */
export function clientOf(scene: Scene, name: string, caller: Caller, webs: readonly Supervised[]) {
  const { dice, trouble, refusals, serverErrors } = scene;
  let [calls, turn] = [0, 0];

  function text(method: Parameters<Caller["text"]>[0], path: string, body?: object, headers = {}) {
    const once = () => {
      const up = webs.flatMap(({ server }) => server ?? []);
      const web = up[turn++ % up.length];
      return web ? caller.at(web.url, headers).text(method, path, body) : Promise.reject(new Error("No web is up."));
    };
    const noteServerError = ({ status, message }: Refused, askedAt: number) => {
      const sort = sortServerError(status, askedAt, scene.databaseBackAt);
      serverErrors.add(sort);
      if (sort === "otherwise") console.error(`server_errors: ${method} ${path}: ${message}`);
    };
    return untilAnswered(path.includes("wait=") ? once : () => inTurn(once), noteServerError);
  }

  const call = async <Reply>(...request: Parameters<typeof text>) => JSON.parse(await text(...request)) as Reply;

  const write =
    (method: Write) =>
    async <Reply = object>(path: string, body: object = {}): Promise<Reply> => {
      const headers = { "idempotency-key": randomUUID() };
      if (dice.chance(`call ${++calls} of ${name}`, LOSES_ANSWER)) {
        await call(method, path, body, headers);
        trouble.add("lost_http_answer");
      }
      return call(method, path, body, headers);
    };

  return {
    /** Requests made, not counting their repeats. */
    calls: () => calls,
    get<Reply = object>(path: string): Promise<Reply> {
      calls++;
      return call("GET", path);
    },
    post: write("POST"),
    put: write("PUT"),
    patch: write("PATCH"),
    /** A post with no key, to a door that is safe to call twice. */
    deliver: <Reply>(path: string, body: object, headers?: Record<string, string>) =>
      call<Reply>("POST", path, body, headers),
    /** The same for a form, whose answer is no JSON. */
    deliverForm: (path: string, form: string, headers: Record<string, string>) =>
      text("POST", path, Buffer.from(form), headers),
    /** Whether the bench took it. In a world this busy, a fair move can come too late. */
    attempt: (path: string, body?: object, method: Write = "POST"): Promise<boolean> =>
      write(method)(path, body).then(
        () => true,
        (error: unknown) => {
          if (!(error instanceof Refused)) throw error;
          refusals.add((JSON.parse(error.body) as { code: string }).code);
          return false;
        },
      ),
  };
}
