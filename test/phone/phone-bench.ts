import { afterAll, expect } from "vitest";
import { startOpenAi } from "../stand-ins/openai-realtime";
import { startTwilio } from "../stand-ins/twilio";
import { eventually, MINUTE, startBench } from "../support/bench";
import { signedDeal } from "../support/deal";

export const TEXTS = { verb: "texts", do_line: "Text each friend" };
export const CALLS = { verb: "calls", do_line: "Ring each friend" };
export const TALKS = { verb: "calls", tool: "call.converse", do_line: "Ask each plumber to come" };

/** A bench between the two stand-ins, for one test file unless `atEnd` says otherwise. */
export async function startPhoneBench(env = {}, start = startBench, atEnd = afterAll) {
  const [twilio, openai] = await Promise.all([startTwilio(), startOpenAi()]);
  const providers = { TWILIO_API_URL: twilio.url, OPENAI_REALTIME_URL: openai.url };
  const t = await start({ ...providers, SEND_CAP_TEXT: "off", SEND_CAP_CALL: "off", ...env });
  atEnd(async () => {
    await Promise.all([twilio.stop(), openai.stop()]);
    await t.stop();
  });

  /** A signed deal whose person has linked both providers and picked these people. The first of `steps` is step 3. */
  async function phoneDeal(steps, names, { account = twilio.openAccount(), ...setting } = {}) {
    const deal = await signedDeal(t, [{ verb: "who" }, ...steps], setting);
    const key = openai.newKey();
    await deal.person.post("/accounts", account.fields);
    await deal.person.post("/accounts", { provider: "openai", api_key: key });
    const numbers = Object.fromEntries(names.map((name) => [name, setting.numbers?.[name] ?? twilio.newNumber()]));
    await deal.pickPeople(...names.map((name) => ({ name, phones: [numbers[name]] })));

    const item = async (name, step = 3) => (await deal.step(step)).items.find(({ label }) => label === name);
    const arrived =
      (log) =>
      (name, count = 1) =>
        eventually(() => {
          expect(log(numbers[name])).toHaveLength(count);
          return log(numbers[name]).at(-1);
        });
    const untilCall = arrived(twilio.callsTo);

    return {
      ...deal,
      account,
      key,
      numbers,
      item,
      untilText: arrived(twilio.textsTo),
      untilCall,
      untilItem: (name, wanted) => eventually(async () => expect(await item(name)).toMatchObject(wanted)),
      owed: async () => (await deal.currentStep()).owed_replies.map(({ text }) => text),

      /** The agent writes every act, and the person chooses each account that is asked for and allows them all. */
      async go(words) {
        for (const offered of await deal.forms("propose_act")) await deal.submit(offered, words);
        const asking = async () => (await deal.view()).steps.find((step) => step.account?.state === "needed");
        for (let step = await asking(); step; step = await asking()) {
          await deal.tap(step.number, "account", { account: step.account.options.find(({ usable }) => usable).id });
        }
        await deal.allowAll();
      },

      /** They pick up, and the bridge has opened its session. */
      async pickUp(name, options) {
        const call = await untilCall(name);
        const place = openai.sessions.length;
        const line = await twilio.pickUp(call, options);
        await eventually(() => expect(openai.sessions[place].got("response.create")).toHaveLength(1));
        return { call, line, model: openai.sessions[place] };
      },
    };
  }

  /** Moves the clock on, a poll at a time, until `check` holds. */
  async function polledUntil(check) {
    await eventually(async () => {
      await t.wait(MINUTE);
      await eventually(check, 3000);
    });
  }

  return { t, twilio, openai, phoneDeal, polledUntil };
}
