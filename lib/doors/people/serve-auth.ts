import { NextRequest } from "next/server";
import NextAuth from "next-auth";
import { readEmail } from "../../core/address";
import { isRefusal, type Refusal } from "../../core/refusal";
import { refuseLocked, spendTry } from "../../features/people/sign-in/admit";
import { authConfig, NOT_AN_ADDRESS } from "../../features/people/sign-in/auth-config";
import type { Bench } from "../../platform/bench";
import { clientOf, isFromElsewhere, OTHER_ORIGIN } from "../admit";
import { respond, respondToError } from "../envelope";
import { readBytes } from "../read-body";

const MOST_BYTES = 64 * 1024;

async function askNextAuth(bench: Bench, url: URL, request: Request): Promise<Response | Refusal> {
  const { method, headers } = request;
  const bytes = await readBytes(request, MOST_BYTES);
  if (isRefusal(bytes)) return bytes;
  const refusals: Refusal[] = [];
  const { handlers } = NextAuth(authConfig(bench, clientOf(headers), (refusal) => refusals.push(refusal)));
  const body = method === "POST" ? bytes.toString() : null;
  const response = await handlers.POST(new NextRequest(url, { method, headers, body }));
  return refusals[0] ?? onOwnAddress(response, bench.settings.url);
}

/** Next rewrites 127.0.0.1 as localhost, where the cookies of a bench on 127.0.0.1 would not follow. */
function onOwnAddress(response: Response, benchUrl: string): Response {
  const location = response.headers.get("location");
  if (!location) return response;
  const { pathname, search, hash } = new URL(location, benchUrl);
  const headers = new Headers(response.headers);
  headers.set("location", benchUrl + pathname + search + hash);
  return new Response(response.body, { status: response.status, headers });
}

async function tryCode(bench: Bench, url: URL, request: Request): Promise<Response | Refusal> {
  // Another site could otherwise sign a visitor in to an account of its own.
  if (isFromElsewhere(bench, request.headers)) return OTHER_ORIGIN;
  const email = readEmail(url.searchParams.get("email") ?? "");
  if (!email) return NOT_AN_ADDRESS;
  // One spelling, or each would have five tries of its own.
  url.searchParams.set("email", email);
  const answer = (await spendTry(bench, clientOf(request.headers))) ?? (await askNextAuth(bench, url, request));
  return (await refuseLocked(bench, email)) ?? answer;
}

/** Everything under `/api/auth`. Its links name the bench's own address, whatever `Host` was sent. */
export async function serveAuth(bench: Bench, request: Request): Promise<Response> {
  const { pathname, search } = new URL(request.url);
  const url = new URL(bench.settings.url + pathname + search);
  const answer = pathname.includes("/callback") ? tryCode : askNextAuth;
  return answer(bench, url, request).then(respond, (err) => {
    bench.log.error({ err, door: "auth" }, "a door failed");
    return respondToError(err);
  });
}
