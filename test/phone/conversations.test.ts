import { expect, test } from "vitest";
import { AI_DISCLOSURE } from "../../lib/core/acts/ai-disclosure";
import { eventually, HOUR } from "../support/bench";
import { startPhoneBench, TALKS } from "./phone-bench";

const { t, twilio, openai, phoneDeal, polledUntil } = await startPhoneBench();

const TIMES = ["2041-05-06T10:00:00+02:00", "2041-05-07T14:00:00+02:00"];
const WORDS = {
  script: "I am calling about a leaking sink.",
  voice: { goal: "Book a plumber", bring_back: "Whether and when they can come", times: TIMES },
};

async function ringing(names = ["Ana"]) {
  const deal = await phoneDeal([TALKS], names);
  await deal.go(WORDS);
  return deal;
}

test("ring three plumbers until one can come, then put it in my calendar", async () => {
  const deal = await phoneDeal(
    [
      { ...TALKS, repeats: { of_step: "who", until: { outcome: "yes" } } },
      { verb: "books", do_line: "Put it in my calendar", only_if: { step: 2, outcome: "yes" } },
    ],
    ["Ana", "Ben", "Cy"],
    { timezone: "Europe/Berlin" },
  );
  await deal.go(WORDS);

  const ana = await deal.pickUp("Ana");
  ana.model.notice()("Not this week.");
  ana.model.report({ answer: "no", summary: "Fully booked." });
  expect(twilio.callsTo(deal.numbers.Ben)).toEqual([]);
  await eventually(() => expect(ana.model.got("response.create")).toHaveLength(2));
  ana.line.hangUp();
  await twilio.endCall(ana.call);

  const { call, line, model } = await deal.pickUp("Ben");
  expect(call.twiml).toContain(`<Response><Say>${AI_DISCLOSURE}</Say><Say>${WORDS.script}</Say><Connect>`);
  expect(model.config.instructions).toContain("Tuesday, May 7, 2041 at 2:00");
  expect(JSON.stringify(model.config)).not.toContain(deal.numbers.Ben);
  model.say("Can you come on Monday or Tuesday?");
  await eventually(() => expect(String(Buffer.concat(line.heard))).toBe("Can you come on Monday or Tuesday?"));
  line.say("Tuesday at two.");
  await eventually(() => expect(String(model.heard())).toBe("Tuesday at two."));
  const transcribe = model.notice();
  model.report({ answer: "yes", start: TIMES[1], duration_min: 90, summary: "Ben comes on Tuesday." });
  await eventually(() => expect(model.got("response.create")).toHaveLength(2));
  model.say("Thank you, goodbye.");
  await line.closed;
  transcribe("Tuesday at two.");
  await twilio.endCall(call);

  await deal.untilLine(3, "2 called, 1 not needed");
  const picked = { start: "2041-05-07T12:00:00.000Z", end: "2041-05-07T13:30:00.000Z" };
  expect((await deal.item("Ben")).output).toEqual({
    ...picked,
    answer: "yes",
    summary: "Ben comes on Tuesday.",
    transcript: [
      { who: "ai", text: AI_DISCLOSURE },
      { who: "ai", text: WORDS.script },
      { who: "ai", text: "Can you come on Monday or Tuesday?" },
      { who: "them", text: "Tuesday at two." },
      { who: "ai", text: "Thank you, goodbye." },
    ],
  });
  expect([model.objections, twilio.callsTo(deal.numbers.Cy)]).toEqual([[], []]);

  expect(await deal.forms("propose_act")).toMatchObject([{ item_label: "Ben", template: picked }]);
  await deal.go({ summary: "Plumber" });
  await deal.untilLine(4, "1 booked, 2 not needed");
  const invitations = t.smtp.to(deal.person.email).flatMap(({ attachments }) => attachments.slice(0, 1));
  expect(invitations.map(({ content }) => String(content))).toEqual([
    expect.stringContaining("DTSTART:20410507T120000Z"),
  ]);
});

test("speaking over the model silences it, and it is told how much was heard", async () => {
  const deal = await ringing();
  const { line, model } = await deal.pickUp("Ana");
  line.paused = true;
  const item_id = model.say("A long speech", [Buffer.alloc(800), Buffer.alloc(1600)]);
  await eventually(() => expect(line.queued).toHaveLength(4));
  line.play(2);
  line.say("Wait");
  await eventually(() => expect(String(model.heard())).toBe("Wait"));

  model.notice()("Wait");
  await eventually(() =>
    expect(model.got("conversation.item.truncate")).toMatchObject([{ item_id, audio_end_ms: 100 }]),
  );
  await eventually(() => expect(line.queued).toEqual([]));
  expect([line.heard.length, model.objections]).toEqual([1, []]);
  line.hangUp();
});

test("a time that was not offered is sent back to the model, and never reaches the card", async () => {
  const deal = await ringing();
  const { call, line, model } = await deal.pickUp("Ana");
  model.notice()("Only on Sunday.");
  model.report({ answer: "yes", start: "2041-05-12T10:00:00Z", summary: "Sunday." });
  await eventually(() => expect(model.got("conversation.item.create")[0].item.output).toContain("not on offer"));
  line.hangUp();
  await twilio.endCall(call);
  await deal.untilItem("Ana", { status: "done", output: { answer: null, start: null, end: null } });
});

test("Twilio's word that the call is over waits for the stream's last words", async () => {
  const deal = await ringing();
  const { call, line, model } = await deal.pickUp("Ana");
  await twilio.endCall(call);
  expect(await deal.statuses(3)).toEqual(["running"]);

  model.report({ answer: "no", summary: "Retired." });
  await eventually(() => expect(model.got("response.create")).toHaveLength(2));
  line.hangUp();
  await deal.untilItem("Ana", { status: "done", result: "no" });
});

test("a stream is taken only with Twilio's signature, once, and while the call lasts", async () => {
  const deal = await ringing(["Ana", "Ben"]);
  const call = await deal.untilCall("Ana");
  await expect(twilio.pickUp(call, { signedWith: twilio.openAccount().token })).rejects.toThrow("401");
  const { line } = await deal.pickUp("Ana");
  await expect(twilio.pickUp(call)).rejects.toThrow("401");
  line.hangUp();

  const missed = await deal.untilCall("Ben");
  await twilio.endCall(missed);
  await expect(twilio.pickUp(missed)).rejects.toThrow("401");
  expect((await deal.item("Ben")).reason).toBe("the call ended before the conversation began");
});

test("a call that drops at either end is hung up, set aside with its transcript, and never redialled", async () => {
  const deal = await ringing(["Ana", "Ben"]);
  for (const [name, end] of [
    ["Ana", "model"],
    ["Ben", "line"],
  ]) {
    const talk = await deal.pickUp(name);
    talk.model.notice()("Go on.");
    talk.model.say("Thank you.");
    await eventually(() => expect(talk.line.heard).toHaveLength(1));
    talk[end].drop();
    await Promise.all([talk.line.closed, talk.model.closed]);
    await twilio.endCall(talk.call);
    await deal.untilItem(name, {
      status: "set_aside",
      kind: "item",
      reason: "the call dropped before they gave an answer",
    });
    expect((await deal.item(name)).output.transcript).toContainEqual({ who: "them", text: "Go on." });
  }
  await t.wait(2 * HOUR);
  expect(Object.values(deal.numbers).map((number) => twilio.callsTo(number).length)).toEqual([1, 1]);
});

test("a model that refuses its brief is taken off the line, and any other error leaves it on", async () => {
  const deal = await ringing();
  const { model, line } = await deal.pickUp("Ana");
  model.send("error", { error: { code: "response_cancel_not_active", event_id: null } });
  model.say("Hello.");
  await eventually(() => expect(line.heard).toHaveLength(1));
  model.send("error", { error: { code: "invalid_value", event_id: model.got("session.update")[0].event_id } });
  await line.closed;
  await deal.untilItem("Ana", { status: "set_aside", kind: "item" });
});

test("a process that stops first stores a call that is going, and one that awaits its last words", async () => {
  const deal = await ringing(["Ana", "Ben"]);
  const [ana, ben] = [await deal.pickUp("Ana"), await deal.pickUp("Ben")];
  ben.model.notice();
  ben.model.report({ answer: "no", summary: "Fully booked." });
  await eventually(() => expect(ben.model.got("response.create")).toHaveLength(2));
  ben.line.hangUp();
  await ben.line.closed;

  await t.restart();
  await ana.line.closed;
  expect(await deal.statuses(3)).toEqual(["set_aside", "done"]);
});

test("an answer reaches the card though the Twilio account was removed during the call", async () => {
  const deal = await ringing();
  const { model, line } = await deal.pickUp("Ana");
  const { accounts } = await deal.person.get("/accounts");
  await deal.person.must("DELETE", `/accounts/${accounts.find(({ label }) => label === deal.account.number).id}`);
  model.report({ answer: "yes", start: TIMES[0], summary: "Will come." });
  await eventually(() => expect(model.got("response.create")).toHaveLength(2));
  line.hangUp();
  await deal.untilItem("Ana", { status: "done", result: "yes" });
});

test("a voicemail is no conversation: the bridge hangs up on its silence, and polling hears why", async () => {
  const deal = await ringing();
  const { call, line, model } = await deal.pickUp("Ana");
  for (const _ of [1, 2, 3]) model.send("input_audio_buffer.timeout_triggered");
  await line.closed;
  twilio.endCall(call, "completed", { answeredBy: "machine_end_beep", lost: true });
  await polledUntil(async () => expect((await deal.item("Ana")).reason).toBe("their voicemail picked up"));
});

test.each([
  ["a dead key", (key) => openai.revoke(key), "does not accept the key"],
  ["spent credit", (key) => openai.spend(key), "out of credit"],
  ["a spending limit", (key) => openai.spend(key, "project_spend_limit_exceeded"), "spending limit"],
  ["no such voice model", () => openai.models.delete("gpt-realtime-2.1"), "voice model"],
  ["no such transcription model", () => openai.models.delete("gpt-transcribe"), "voice settings"],
])("with %s at OpenAI nobody is rung, until a key that works is linked", async (_, spoil, why) => {
  const deal = await phoneDeal([TALKS], ["Ana"]);
  spoil(deal.key);
  await deal.go(WORDS);
  await eventually(async () =>
    expect((await deal.step(3)).account).toMatchObject({
      channel: "voice",
      state: "broken",
      reason: expect.stringContaining(why),
    }),
  );
  expect(twilio.callsTo(deal.numbers.Ana)).toEqual([]);

  openai.models.add("gpt-realtime-2.1").add("gpt-transcribe");
  await deal.person.post("/accounts", { provider: "openai", api_key: openai.newKey() });
  await deal.untilCall("Ana");
});

test.each([
  [
    "an error",
    (model) => model.send("error", { error: { type: "insufficient_quota", code: "credit_balance_exhausted" } }),
  ],
  ["a close", (model) => model.close(1013, "insufficient_quota.credit_balance_exhausted")],
])(
  "credit that runs out mid-call, told by %s, holds the next call back, and mending it redials nobody",
  async (_, tell) => {
    const deal = await phoneDeal(
      [{ ...TALKS, repeats: { of_step: "who", until: { outcome: "yes" } } }],
      ["Ana", "Ben"],
    );
    await deal.go(WORDS);
    const { model } = await deal.pickUp("Ana");
    tell(model);
    await deal.untilItem("Ana", { status: "set_aside", kind: "item" });
    expect((await deal.step(3)).account).toMatchObject({
      state: "broken",
      reason: "the OpenAI account is out of credit",
    });
    await t.wait(HOUR);
    expect(twilio.callsTo(deal.numbers.Ben)).toEqual([]);

    await deal.person.post("/accounts", { provider: "openai", api_key: deal.key });
    await deal.untilCall("Ben");
    expect(twilio.callsTo(deal.numbers.Ana)).toHaveLength(1);
  },
);

test("the time limit warns the model, then ends a call on which it hangs", async () => {
  await t.restart({ BENCH_VOICE_MAX_SECONDS: "3" });
  const deal = await ringing();
  const { call, line, model } = await deal.pickUp("Ana");
  model.notice()("Let me think.");
  await line.closed;
  await twilio.endCall(call);
  await deal.untilItem("Ana", { status: "done", remarks: [expect.stringContaining("time limit")] });
  expect(model.got("conversation.item.create")).toMatchObject([{ item: { role: "system" } }]);
});
