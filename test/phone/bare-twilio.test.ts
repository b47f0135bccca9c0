import { randomUUID } from "node:crypto";
import sdk from "twilio";
import { afterAll, expect, test } from "vitest";
import { startTroubledServer } from "../stand-ins/troubled-server";
import { eventually, MINUTE, startBench, unique } from "../support/bench";
import { signedDeal } from "../support/deal";
import { TEXTS } from "./phone-bench";

const [AUTH_TOKEN, ANA] = ["right", "+14155550199"];
const messages = [];

/** A Twilio that only takes and lists texts. All else gets the status with which the account's sid ends. */
const twilio = await startTroubledServer(async (request) => {
  const url = new URL(request.url);
  const [, account, resource] = url.pathname.match(/Accounts\/(\w+)(.*)/);
  if (request.headers.get("authorization") !== `Basic ${btoa(`${account}:${AUTH_TOKEN}`)}`)
    return Response.json({ code: 20003 }, { status: 401 });
  if (resource !== "/Messages.json") return Response.json({}, { status: Number(account.slice(-3)) });
  if (request.method === "POST") return Response.json({ sid: `SM${unique()}`, status: "queued" }, { status: 201 });
  return Response.json({ messages: messages.filter(({ to }) => to === url.searchParams.get("To")) });
});
const t = await startBench({ TWILIO_API_URL: twilio.url, LOG_LEVEL: "error" });
afterAll(async () => {
  twilio.stop();
  await t.stop();
});

test.each([200, 404, 405, 501])("texts go and come back when every other endpoint answers %i", async (status) => {
  const number = `+14155550${status}`;
  const fields = { provider: "twilio", account_sid: `AC${status}`, auth_token: AUTH_TOKEN, phone_number: number };
  const deal = await signedDeal(t, [TEXTS]);
  expect((await deal.person.send("POST", "/accounts", { ...fields, auth_token: "wrong" })).status).toBe(422);
  const { account } = await deal.person.post("/accounts", fields);
  await deal.pickPeople({ name: "Ana", phones: [ANA] });
  await deal.sendAll({}, account.id);
  await deal.untilLine(3, "1 sent");

  const url = `${t.url}/api/hooks/twilio/text`;
  const hook = { MessageSid: randomUUID(), From: ANA, To: number, Body: "By webhook" };
  const headers = { "x-twilio-signature": sdk.getExpectedTwilioSignature(AUTH_TOKEN, url, hook) };
  expect((await fetch(url, { method: "POST", headers, body: new URLSearchParams(hook) })).status).toBe(200);

  const date_created = new Date().toUTCString();
  messages.push({ sid: randomUUID(), direction: "inbound", from: ANA, to: number, body: "By polling", date_created });
  await t.wait(MINUTE);
  await eventually(async () =>
    expect((await deal.currentStep()).owed_replies.map(({ text }) => text)).toEqual(["By webhook", "By polling"]),
  );
});
