import { randomBytes } from "node:crypto";

// Twilio's REST API, as far as the bench uses it: resources in its own field names, and its own errors.

type Fields = Record<string, string | undefined>;

/** A text, a call or a phone number. */
export interface Resource {
  sid: string;
  account_sid: string;
  [field: string]: unknown;
}

export interface Account {
  sid: string;
  token: string;
  status: string;
  type: string;
  isApproved: boolean;
  numbers: Resource[];
}

export interface State {
  accounts: Map<string, Account>;
  messages: Resource[];
  calls: Resource[];
  /** Pairs of numbers, between which a STOP stands. */
  blocked: Set<string>;
  forSale: Set<string | undefined>;
}

export interface Request {
  method?: string;
  resource?: string;
  sid?: string;
  fields: Fields;
}

export type Reply = [status: number, body: object];

export const newSid = (prefix: string) => prefix + randomBytes(16).toString("hex");
export const twilioError = (status: number, code: number, message = `Error ${code}`): Reply => [
  status,
  { status, code, message },
];

const NOT_FOUND = twilioError(404, 20404, "The requested resource was not found");
const NO_PROFILE = twilioError(401, 20003, "Primary compliance profile is not approved.");
const MOST_BODY = 1600;
const MOST_TWIML = 4000;

export const newResource = (prefix: string, account: Account, fields: object): Resource => ({
  sid: newSid(prefix),
  account_sid: account.sid,
  date_created: new Date().toUTCString(),
  direction: "outbound-api",
  ...fields,
});

const newNumber = (account: Account, phone_number?: string) =>
  newResource("PN", account, { phone_number, capabilities: { sms: true, voice: true } });

/** `fields` is the body that links it. */
export function openAccount(state: State, number: string, type = "Full") {
  const account = {
    sid: newSid("AC"),
    token: newSid(""),
    status: "active",
    isApproved: true,
    type,
    number,
    numbers: [] as Resource[],
    get fields() {
      return { provider: "twilio", account_sid: this.sid, auth_token: this.token, phone_number: number };
    },
  };
  if (number) account.numbers.push(newNumber(account, number));
  state.accounts.set(account.sid, account);
  return account;
}

export type OpenedAccount = ReturnType<typeof openAccount>;

export const inboundText = (account: OpenedAccount, from: string, body: string): Resource =>
  newResource("SM", account, { direction: "inbound", status: "received", from, to: account.number, body });

function create(state: State, account: Account, kind: "messages" | "calls", form: Fields): Reply {
  const { To = "", Twiml = "", Body = "" } = form;
  const keep = (prefix: string, own: object): Reply => {
    const made = newResource(prefix, account, {
      to: To,
      from: form.From,
      status: "queued",
      callback: form.StatusCallback,
      ...own,
    });
    state[kind].push(made);
    return [201, made];
  };
  if (!account.numbers.some((owned) => owned.phone_number === form.From)) return twilioError(400, 21606);
  if (!/^\+\d{8,15}$/.test(To)) return twilioError(400, 21211, `The 'To' number ${To} is not valid.`);
  if (kind === "calls")
    return Twiml.length > MOST_TWIML
      ? twilioError(400, 32018)
      : keep("CA", { twiml: Twiml, time_limit: Number(form.TimeLimit) });
  if (account.type === "Trial") return twilioError(400, 572006);
  if (Body.length > MOST_BODY) return twilioError(400, 21617);
  if (state.blocked.has(`${form.From} ${To}`)) return twilioError(400, 21610);
  return keep("SM", { body: Body, error_code: null });
}

function textsOrCalls(
  state: State,
  account: Account,
  kind: "messages" | "calls",
  { method, sid, fields }: Request,
): Reply {
  if (method === "POST") return create(state, account, kind, fields);
  const own = state[kind].filter((it) => it.account_sid === account.sid);
  if (sid) return own.filter((it) => it.sid === sid).map((it): Reply => [200, it])[0] ?? NOT_FOUND;
  const matches = (it: Resource) => it.to === (fields.To ?? it.to) && it.from === (fields.From ?? it.from);
  return [200, { [kind]: own.filter(matches).reverse(), next_page_uri: null }];
}

function numbers(state: State, account: Account, { method, sid, fields }: Request): Reply {
  if (method === "GET") {
    const matches = account.numbers.filter((it) => String(it.phone_number).includes(fields.PhoneNumber ?? ""));
    return [200, { incoming_phone_numbers: matches, next_page_uri: null }];
  }
  if (sid) {
    const owned = account.numbers.find((it) => it.sid === sid);
    return owned ? [200, Object.assign(owned, { sms_url: fields.SmsUrl, voice_url: fields.VoiceUrl })] : NOT_FOUND;
  }
  if (!state.forSale.delete(fields.PhoneNumber)) return twilioError(400, 21422);
  const bought = newNumber(account, fields.PhoneNumber);
  account.numbers.push(bought);
  return [201, bought];
}

/** `account` is the one that the request is signed in to. */
export function answer(state: State, account: Account | undefined, request: Request): Reply {
  if (!account) return twilioError(401, 20003, "Authenticate");
  const { resource, sid, fields } = request;
  if (request.method === "POST" && !sid && !account.isApproved) return NO_PROFILE;
  if (!resource) return [200, { sid: account.sid, status: account.status, type: account.type }];
  if (resource === "Messages" || resource === "Calls")
    return textsOrCalls(state, account, resource === "Calls" ? "calls" : "messages", request);
  if (resource === "IncomingPhoneNumbers") return numbers(state, account, request);
  if (resource !== "AvailablePhoneNumbers" || sid !== "US") return NOT_FOUND;
  const offered = [...state.forSale].filter((number) => number?.includes(fields.Contains ?? ""));
  const available_phone_numbers = offered.map((phone_number) => ({ phone_number, locality: "San Francisco" }));
  return [200, { available_phone_numbers }];
}
