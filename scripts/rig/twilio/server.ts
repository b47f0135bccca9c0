import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import sdk from "twilio";
import { type Account, answer, type Reply, type Request, type Resource, type State } from "./rest";

const PATH = /^(?:\/([\w-]+))?\/2010-04-01\/Accounts\/(\w+)(?:\/(\w+)(?:\/(\w+))?)?/;

export interface Incoming extends Request {
  /** What the caller put after the server's `url`, so that a process can be killed in the middle of a send. */
  caller: string;
  account?: Account;
}

/** Stands between a request and Twilio, which hears of it only by `pass`. `drop` cuts the line with no answer. */
export type Meddler = (request: Incoming, pass: () => Reply) => Promise<Reply | "drop">;

/** A stateful Twilio on loopback. Give the bench its `url` as `TWILIO_API_URL`. */
export async function startTwilioServer(meddle: Meddler) {
  const state: State = { accounts: new Map(), messages: [], calls: [], blocked: new Set(), forSale: new Set() };
  const server = createServer(async (request, response) => {
    const { method, headers } = request;
    const url = new URL(request.url ?? "", "http://twilio");
    const [, caller = "", accountSid = "", resource, sid] = url.pathname.match(PATH) ?? [];
    const form = method === "GET" ? url.search : await text(request).catch(() => null);
    // Its sender died before the end of the body.
    if (form === null) return;
    const account = state.accounts.get(accountSid);
    const isSignedIn = headers.authorization === `Basic ${btoa(`${accountSid}:${account?.token}`)}`;
    const incoming = { caller, account, method, resource, sid, fields: Object.fromEntries(new URLSearchParams(form)) };

    const reply = await meddle(incoming, () => answer(state, isSignedIn ? account : undefined, incoming));
    if (reply === "drop") request.socket.destroy();
    else response.writeHead(reply[0], { "content-type": "application/json" }).end(JSON.stringify(reply[1]));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    state,
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async stop(): Promise<void> {
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };
}

/** A webhook about a text or a call, as Twilio would post it to `url`. */
export function signedHook(url: string, about: Resource, more: Record<string, string>, token: string) {
  const fields = { AccountSid: about.account_sid, From: String(about.from), To: String(about.to), ...more };
  return {
    headers: {
      "content-type": "application/x-www-form-urlencoded",
      "x-twilio-signature": sdk.getExpectedTwilioSignature(token, url, fields),
    },
    body: new URLSearchParams(fields).toString(),
  };
}
