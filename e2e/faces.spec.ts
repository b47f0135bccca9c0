import { signedDeal } from "../test/support/deal";
import { button, expect, look, test, visit } from "./support";

const AT = "2031-03-04T09:30:00Z";
/** As it reads in Berlin. */
const THEIR_TIME = /Tue,? 4 Mar 2031,? 10:30/;

const FACES = {
  text: { step: { verb: "texts" }, words: { body_text: "Running late." }, shows: ["Running late.", "+14155550101"] },
  call: {
    step: { verb: "calls" },
    words: { script: "Dinner is at eight." },
    shows: ["Dinner is at eight.", "+14155550101"],
  },
  conversation: {
    step: { verb: "calls", tool: "call.converse" },
    words: {
      script: "I am ringing about a leak.",
      voice: { goal: "Book a visit.", bring_back: "The price.", times: [AT] },
    },
    shows: [
      "This is an AI assistant",
      "Book a visit.",
      "The price.",
      THEIR_TIME,
      "You approve the goal, not every word",
    ],
  },
  meeting: {
    step: { verb: "meeting" },
    words: { title: "Coffee", message: "Pick what suits you.", duration_min: 45, times: [AT] },
    shows: ["Coffee", "Pick what suits you.", "45 minutes", THEIR_TIME, "@friends.test"],
  },
  calendar: {
    step: { verb: "books" },
    words: { summary: "Plumber", start: AT, end: "2031-03-04T11:00:00Z", location: "At home", description: "The tap." },
    shows: ["Plumber", THEIR_TIME, "12:00", "At home", "The tap."],
  },
  post: { step: { verb: "posts" }, words: { text: "We have moved." }, shows: ["We have moved.", "public post"] },
  found: {
    step: { verb: "emails", reaches: "found" },
    words: {
      found_contact: { name: "The Old Mill", email: "hire@mill.test", source_url: "https://mill.example/contact" },
    },
    shows: ["hire@mill.test", "Not from your Contact book", "https://mill.example/contact"],
  },
};

test("every face shows all of its words, and times in the person's own zone", async ({ page, product }) => {
  test.slow();
  const [person, agent] = [await product.person("Europe/Berlin"), await product.agent()];
  for (const [name, { step, words, shows }] of Object.entries(FACES)) {
    const deal = await signedDeal(product, [{ do_line: "Get the word out", ...step }], { person, agent });
    if ((await deal.step(2)).kind === "who") await deal.pickPeople({ name: "Ana", phones: ["+14155550101"] });
    await deal.submit(await deal.form("propose_act"), words);
    await visit(page, product, person, `/deals/${deal.id}`);
    for (const text of shows) await expect.soft(page.getByRole("main"), name).toContainText(text);
    await look(page, `face-${name}`);
    if (name === "calendar") {
      await button(page, /^Use /).click();
      await expect(page.getByText("It is mailed to you, as an invitation")).toBeVisible();
    }
  }
});
