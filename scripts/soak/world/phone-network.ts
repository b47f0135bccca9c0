import { setTimeout as sleep } from "node:timers/promises";
import { Refused } from "../../rig/caller";
import { STALL_MS } from "../../rig/mail-server";
import { inboundText, type OpenedAccount, openAccount, type Resource, twilioError } from "../../rig/twilio/rest";
import { type Meddler, signedHook, startTwilioServer } from "../../rig/twilio/server";
import type { Client } from "../client";
import type { Scene } from "../scene";
import { Tally } from "../tally";
import type { Disruptions } from "../trouble/disruptions";
import type { Delivery, Friends } from "./friends";
import type { MessageLog } from "./message-log";

const NO_SUCH_NUMBER = 0.02;
const FAULTS = {
  text_busy: 0.02,
  text_dropped_connection: 0.005,
  text_lost_acknowledgement: 0.01,
  text_slow_acknowledgement: 0.005,
};
/** The share of arrived texts of which Twilio's word never comes. */
const LOSES_CALLBACK = 0.1;
const CALLS_BACK_MS = 100;

export type PhoneNetwork = Awaited<ReturnType<typeof startPhoneNetwork>>;

/** Twilio, with its seeded misbehaviour. `bench` is how its webhooks reach whichever web process is up. */
export async function startPhoneNetwork(
  scene: Scene,
  log: MessageLog,
  friends: Friends,
  disruptions: Disruptions,
  bench: Client,
) {
  const { dice, trouble, refusals } = scene;
  const seen = new Tally();
  const accounts = new Map<string | undefined, OpenedAccount>();
  const callbacks: Promise<unknown>[] = [];

  function hook(url: unknown, about: Resource, more: Record<string, string>, { token }: OpenedAccount): Delivery {
    const { headers, body } = signedHook(String(url), about, { MessageSid: about.sid, ...more }, token);
    return () =>
      bench.deliverForm(new URL(String(url)).pathname, body, headers).catch((error: unknown) => {
        // A restored bench knows nothing of a text that was written after its backup.
        if (!(error instanceof Refused && error.status === 401)) throw error;
        refusals.add("invalid_token");
      });
  }

  function carry(letter: string, sent: Resource, account: OpenedAccount): void {
    const to = String(sent.to);
    const text = log.keep({ channel: "text", from: account.number, to, subject: "", text: String(sent.body) });
    friends.receiveText(letter, text, {
      text_undelivered() {
        Object.assign(sent, { status: "undelivered", error_code: 30003 });
        return hook(sent.callback, sent, { MessageStatus: "undelivered", ErrorCode: "30003" }, account);
      },
      text_reply() {
        const Body = "Thank you. What time does it start?";
        const reply = inboundText(account, to, Body);
        server.state.messages.push(reply);
        return hook(account.numbers[0]?.sms_url, reply, { Body }, account);
      },
    });
    if (text.bounced) return;
    sent.status = "delivered";
    if (dice.chance(`callback of ${letter}`, LOSES_CALLBACK)) trouble.add("text_lost_callback");
    else callbacks.push(sleep(CALLS_BACK_MS).then(hook(sent.callback, sent, { MessageStatus: "delivered" }, account)));
  }

  const meddle: Meddler = async ({ method, resource, caller, fields }, pass) => {
    const [account, to = ""] = [accounts.get(fields.From), fields.To];
    if (method !== "POST" || resource !== "Messages" || !account) return pass();
    log.noteBusy();
    // A request whose sender is killed here never reached Twilio.
    if (await disruptions.beforeBody(caller)) return "drop";
    if (dice.chance(`no such ${to}`, NO_SUCH_NUMBER)) {
      trouble.add("text_bad_number");
      log.reject(to);
      return twilioError(400, 21211);
    }
    const letter = `text to ${to} ${seen.add(to)}`;
    const fault = dice.draw(letter, FAULTS);
    if (fault) trouble.add(fault);
    if (fault === "text_busy") return twilioError(429, 20429);
    if (fault === "text_dropped_connection") return "drop";

    const [status, body] = pass();
    if (status !== 201) throw new Error(`Twilio refused a text unasked: ${JSON.stringify(body)}`);
    // Twilio answers while the text is still in its queue.
    const queued = { ...body };
    carry(letter, body as Resource, account);
    await disruptions.afterBody(caller);
    if (fault === "text_slow_acknowledgement") await sleep(STALL_MS);
    return fault === "text_lost_acknowledgement" ? "drop" : [status, queued];
  };
  const server = await startTwilioServer(meddle);

  return {
    urlFor: (caller: string) => `${server.url}/${caller}`,
    /** Opens an account with a number, and gives the body that links it. */
    signUp(): object {
      const account = openAccount(server.state, `+1415555${String(accounts.size).padStart(4, "0")}`);
      accounts.set(account.number, account);
      return account.fields;
    },
    /** Resolves once the bench has had Twilio's word on the texts so far. */
    calledBack: () => Promise.all(callbacks.splice(0)),
    stop: server.stop,
  };
}
