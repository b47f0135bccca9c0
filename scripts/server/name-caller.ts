import type { IncomingMessage } from "node:http";

const FORWARDING = /^(forwarded|via|x-real-ip|x-forwarded-.*|cf-connecting-ip|true-client-ip)$/;

/** Each trusted proxy adds its caller to the end of `X-Forwarded-For`. All that comes before is the caller's own claim. */
function callerAddress(request: IncomingMessage, trustedProxies: number): string {
  const peer = request.socket.remoteAddress ?? "";
  if (trustedProxies === 0) return peer;
  const hops = String(request.headers["x-forwarded-for"] ?? "").match(/[^\s,]+/g) ?? [];
  return hops.at(-trustedProxies) ?? peer;
}

/** Says who is calling and whether through a proxy, over any claim of theirs, before Next adds forwarding headers of its own. */
export function nameCaller(request: IncomingMessage, trustedProxies: number): void {
  const { headers } = request;
  headers["x-bench-client"] = callerAddress(request, trustedProxies);
  headers["x-bench-forwarded"] = Object.keys(headers).some((name) => FORWARDING.test(name)) ? "1" : "0";
}
