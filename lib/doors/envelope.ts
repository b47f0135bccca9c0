import { z } from "zod";
import { isRefusal, type Refusal, STATUS_OF } from "../core/refusal";
import { isOutage, UNAVAILABLE } from "../platform/errors/is-outage";

const Fault = z.object({
  path: z.string().describe("Dotted, and counted from 0: `document.blocks.0.text`."),
  say: z.string(),
});

export const RefusalBody = z.object({
  ok: z.literal(false),
  code: z.enum([...Object.keys(STATUS_OF), "internal_error"]),
  error: z.string().describe("The same as `code`."),
  message: z.string(),
  next_fix: Fault.nullable().describe("The first thing to correct."),
  problems: z.array(Fault),
  retry_after: z.number().nullable().describe("Seconds to wait, with `slow_down` and `unavailable`."),
});

/** What a caller is told when the fault is ours. The cause goes to the log alone. */
const BROKEN: z.infer<typeof RefusalBody> = {
  ok: false,
  code: "internal_error",
  error: "internal_error",
  message: "Something went wrong on the bench. Try again in a moment.",
  next_fix: null,
  problems: [],
  retry_after: null,
};

function refusalBody({ code, message, problems, retryAfter }: Refusal): z.infer<typeof RefusalBody> {
  const next_fix = problems[0] ?? null;
  return { ok: false, code, error: code, message, next_fix, problems, retry_after: retryAfter ?? null };
}

export const bodyOfError = (error: unknown) => (isOutage(error) ? refusalBody(UNAVAILABLE) : BROKEN);

export const respondToError = (error: unknown): Response =>
  isOutage(error) ? respond(UNAVAILABLE) : json(BROKEN, 500);

/** The JSON body of an answer, the same over REST and MCP. */
export const bodyOf = (answer: object): { ok: boolean } =>
  isRefusal(answer) ? refusalBody(answer) : { ok: true, ...answer };

export const JSON_HEADERS = { "content-type": "application/json; charset=utf-8", "cache-control": "no-store" };

export function json(body: object, status: number, headers?: Record<string, string>): Response {
  const text = JSON.stringify(body);
  return new Response(text, {
    status,
    headers: {
      ...JSON_HEADERS,
      "content-length": String(Buffer.byteLength(text)),
      ...headers,
    },
  });
}

export function respond(answer: object): Response {
  if (answer instanceof Response) return answer;
  if (!isRefusal(answer)) return json(bodyOf(answer), 200);
  return json(bodyOf(answer), STATUS_OF[answer.code], {
    ...(["slow_down", "unavailable"].includes(answer.code) && {
      "retry-after": String(Math.ceil(answer.retryAfter ?? 60)),
    }),
    ...(answer.code === "invalid_token" && { "www-authenticate": "Bearer" }),
  });
}
