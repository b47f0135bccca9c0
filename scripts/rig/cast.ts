import { randomBytes } from "node:crypto";
import { type Caller, callerOf } from "./caller";

export const unique = (): string => randomBytes(5).toString("hex");

/** Signs somebody in as they would themselves. `mailTo` gives the next raw mail that reaches an address. */
export async function signIn(
  url: string,
  mailTo: (address: string) => Promise<string>,
  email = `person-${unique()}@people.test`,
): Promise<Caller> {
  const cookiesOf = (reply: Response) =>
    reply.headers
      .getSetCookie()
      .map((cookie) => cookie.split(";")[0])
      .join("; ");
  const start = await fetch(`${url}/api/auth/csrf`);
  const { csrfToken } = (await start.json()) as { csrfToken: string };
  const headers = { cookie: cookiesOf(start), origin: url };
  const mail = mailTo(email);
  await fetch(`${url}/api/auth/signin/email`, {
    method: "POST",
    headers,
    redirect: "manual",
    body: new URLSearchParams({ csrfToken, email }),
  });
  const token = (await mail).match(/^Subject:.*?(\d{8})/m)?.[1] ?? "";
  const signedIn = await fetch(`${url}/api/auth/callback/email?${new URLSearchParams({ email, token })}`, {
    headers,
    redirect: "manual",
  });
  return callerOf(url, { cookie: cookiesOf(signedIn), origin: url });
}

export async function register(url: string): Promise<Caller> {
  const body = { handle: `agent-${unique()}`, disclosure: { model: "scripted" } };
  const { rest_token } = await callerOf(url).post<{ rest_token: string }>("/api/bench/agents/register", body);
  return callerOf(url, { authorization: `Bearer ${rest_token}` });
}

type Party = Pick<Caller, "get" | "post" | "put">;

/** Walks a want as far as its signed deal, and gives the deal's id. */
export async function sign(person: Party, agent: Party, steps: object[], span_days = 30): Promise<string> {
  const { target_id } = await person.post<{ target_id: string }>("/api/person/wants", {
    want: "Write to everybody on my list",
  });
  const [want, proposals] = [`/api/person/wants/${target_id}`, `/api/bench/targets/${target_id}/proposals`];
  const pitch = {
    pitch_title: "A note to each",
    pitch_body: "One short letter apiece.",
    odds: 0.9,
    total_ask_cents: 0,
  };
  const { proposal_id } = await agent.post<{ proposal_id: string }>(proposals, pitch);
  await person.post(`${want}/pick`, { proposal_id });
  await agent.put(`${proposals}/draft`, {
    kind: "plan",
    form: { overview: "Write to each.", odds: 0.9, span_days, steps },
  });
  await agent.post(`${proposals}/${proposal_id}/plan`, { from_draft: true, accept_rules: true });
  const { plan } = await person.get<{ plan: { hash: string } }>(want);
  return (await person.post<{ deal_id: string }>(`${want}/allow`, { plan_hash: plan.hash })).deal_id;
}
