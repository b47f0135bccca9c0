import { inboundText, newResource, openAccount, twilioError } from "../../../scripts/rig/twilio/rest";
import { signedHook, startTwilioServer } from "../../../scripts/rig/twilio/server";
import { openStream } from "./stream";

/** A Twilio that a test can trouble, and speak for. Give the bench its `url` as `TWILIO_API_URL`. */
export async function startTwilio() {
  const faults = [];
  const hanging = [];
  let numbersMade = 0;

  const server = await startTwilioServer(async ({ method, sid, fields, account }, pass) => {
    const target = method === "POST" && !sid && (fields.To ?? fields.PhoneNumber);
    const place = faults.findIndex((fault) => fault.target === target);
    const [fault = {}] = place < 0 ? [] : faults.splice(place, 1);
    if (method === "GET" && !sid && account?.listsFailWith) return [account.listsFailWith, {}];
    if (fault.drop === "before") return "drop";

    const [status, body] = fault.refuse ? twilioError(fault.status ?? 400, fault.refuse) : pass();
    Object.assign(body, fault.store);
    if (fault.hang) await new Promise((resolve) => hanging.push(resolve));
    return fault.drop === "after" ? "drop" : [status, body];
  });
  const { state } = server;

  const outbound = (all, to) => all.filter((it) => it.direction !== "inbound" && it.to === to);
  const tokenOf = (it) => state.accounts.get(it.account_sid).token;

  /** Sends a signed webhook. Its reply's `again()` sends the very same one once more. */
  async function hook(url, it, more, token = tokenOf(it)) {
    const { headers, body } = signedHook(url, it, more, token);
    const response = await fetch(url, { method: "POST", headers: { ...headers, connection: "close" }, body });
    return { status: response.status, text: await response.text(), again: () => hook(url, it, more, token) };
  }

  const twilio = {
    url: server.url,

    newNumber: () => `+1415555${String(++numbersMade).padStart(4, "0")}`,
    putOnSale: (number = twilio.newNumber()) => state.forSale.add(number) && number,

    /** `fields` is the body that links it. Change `token`, `status`, `isApproved` or `listsFailWith` to break it. */
    openAccount: ({ type = "Full", number = twilio.newNumber() } = {}) => openAccount(state, number, type),

    /** Twilio's own log of what it took for one number, oldest first. */
    textsTo: (number) => outbound(state.messages, number),
    callsTo: (number) => outbound(state.calls, number),

    /**
     * Troubles the next text or call to a number, or its next purchase:
     * `{refuse: code, status?}`; `{drop: "before" | "after"}` it is stored; `{hang: true}`, stored, until `release()`;
     * `{store: fields}`, which stores something other than what was asked.
     */
    next: (target, fault) => faults.push({ target, ...fault }),
    release() {
      for (const resolve of hanging.splice(0)) resolve();
    },

    // With `lost`, each of these happens at Twilio and its webhook never comes. `signedWith` signs with another token.

    textStatus(message, status, { code = null, lost = false, signedWith = undefined } = {}) {
      if (!signedWith && message.status !== "undelivered") Object.assign(message, { status, error_code: code });
      const fields = { MessageSid: message.sid, MessageStatus: status, ...(code && { ErrorCode: String(code) }) };
      return lost ? null : hook(message.callback, message, fields, signedWith);
    },

    endCall(call, status = "completed", { answeredBy = status === "completed" ? "human" : null, lost = false } = {}) {
      Object.assign(call, { status, answered_by: answeredBy });
      const fields = { CallSid: call.sid, CallStatus: status, ...(answeredBy && { AnsweredBy: answeredBy }) };
      return lost ? null : hook(call.callback, call, fields);
    },

    textFrom(from, account, body, { lost = false, signedWith = undefined } = {}) {
      const message = inboundText(account, from, body);
      if (!signedWith) state.messages.push(message);
      if (/^stop$/i.test(body) && !signedWith) state.blocked.add(`${account.number} ${from}`);
      if (/^(start|yes)$/i.test(body)) state.blocked.delete(`${account.number} ${from}`);
      return lost
        ? null
        : hook(account.numbers[0].sms_url, message, { MessageSid: message.sid, Body: body }, signedWith);
    },

    callFrom(from, account, { lost = false } = {}) {
      const call = newResource("CA", account, { direction: "inbound", status: "completed", from, to: account.number });
      state.calls.push(call);
      return lost ? null : hook(account.numbers[0].voice_url, call, { CallSid: call.sid, CallStatus: "ringing" });
    },

    /** Picks a conversation up, and gives its line. */
    async pickUp(call, { signedWith = tokenOf(call), via = null } = {}) {
      const line = await openStream(call, signedWith, { via });
      call.status = "in-progress";
      return line;
    },

    async stop() {
      twilio.release();
      await server.stop();
    },
  };
  return twilio;
}
