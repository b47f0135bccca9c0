import fc from "fast-check";
import { expect, test } from "vitest";
import { withBooking, withoutBooking } from "../../lib/core/walk/decisions/change-booking";
import { takeResult } from "../../lib/core/walk/decisions/take-result";
import { turnDownAct } from "../../lib/core/walk/decisions/turn-down-act";
import { ended } from "../../lib/core/walk/ending";
import { bookedSlot, canCancel, isInvitation, whyNotMove } from "../../lib/core/walk/invitations";
import { BUSY, emails, plain } from "./steps";
import { walk } from "./story";

const NAMES = ["Ana", "Ben", "Cy"];
const slotOf = (day: number) => ({ start: `2031-03-0${day}T10:00:00.000Z`, end: `2031-03-0${day}T11:00:00.000Z` });
const invite = { ...emails(), terms: { tool: "meeting.invite" } };
const events = { ...emails({ of_step: 2 }, { step: 2, outcome: "yes" }), terms: { tool: "calendar.create" } };

function invited(...later) {
  const story = walk([invite, ...later], { cap: 3 }).pick(...NAMES);
  const goesWell = (act) => ({ outcome: isInvitation(act) ? "awaiting" : "done" });
  story.world = goesWell;
  for (const name of NAMES) story.files("propose_act", name, { duration_min: 60, times: [slotOf(1).start] });
  story.chooseAccounts().allowAll();
  const invitationOf = (name: string) => story.step(3).acts.find((act) => act.item === name);
  const books = (name: string, day: number) =>
    story.does(withBooking(story.deal, invitationOf(name).id, slotOf(day), "invitee"));
  return { story, goesWell, invitationOf, books };
}

test("a silent invitee holds up the finish, and no step between", () => {
  const { story, books } = invited(events, plain("do", { do_ask: { link: "https://example.com/" } }));
  books("Ana", 1).sendAll();
  expect([story.line(3), story.statuses(4)]).toEqual(["3 of 3 sent", ["done", "waiting", "waiting"]]);
  expect(story.deal.steps.slice(4).map(({ status }) => status)).toEqual(["open", "upcoming"]);
});

test("an event that has not left when its meeting moves is written again, for the new time", () => {
  const { story, books } = invited(events);
  books("Ana", 1).files("propose_act", "Ana", slotOf(1)).chooseAccounts();
  books("Ana", 2);
  expect([story.cards, story.move("propose_act", "Ana").template.start]).toEqual([[], slotOf(2).start]);
});

test("an event that was taken off the calendar no longer counts as booked", () => {
  const { story, books, invitationOf } = invited(events);
  books("Ana", 1).files("propose_act", "Ana", slotOf(1)).chooseAccounts().allowAll();
  story.does(withoutBooking(story.deal, invitationOf("Ana").id, "invitee")).allowAll();
  expect(story.line(4)).toBe("0 of 3 booked · 1 cancelled");
});

test("an answer can book an invitation that has lapsed and been skipped", () => {
  const { story, invitationOf } = invited();
  story.after({ days: 8 });
  for (const name of NAMES) story.files("skip_repeat_item", name);
  story.does(withBooking(story.deal, invitationOf("Ben").id, slotOf(1), "person"));
  expect([story.statuses(3), story.sentTo("Ben").length]).toEqual([["skipped", "done", "skipped"], 2]);
});

test("news of a booking that waited for its server does not follow later news", () => {
  const { story, goesWell, invitationOf, books } = invited();
  story.world = () => null;
  books("Ana", 1);
  const [booked] = story.sentTo("Ana").slice(-1);
  story.world = goesWell;
  story.does(withoutBooking(story.deal, invitationOf("Ana").id, "invitee"));
  story.does(takeResult(story.deal, booked.act.id, BUSY)).after({ hours: 2 });
  expect(story.sentTo("Ana").map(({ act }) => act.update?.news)).toEqual([undefined, "booked", "cancelled"]);
});

const move = fc.record({
  what: fc.constantFrom("book", "book", "book", "cancel", "call off", "file", "allow", "deny", "busy", "wait", "end"),
  name: fc.constantFrom(...NAMES),
  day: fc.integer({ min: 1, max: 3 }),
});

test("however bookings change, each side's last letter is true, and no event changes without its Allow", () => {
  fc.assert(
    fc.property(fc.array(move, { minLength: 8, maxLength: 25 }), (moves) => {
      const { story, goesWell, invitationOf, books } = invited(events);
      const arrived = [];
      const allowed = new Set();
      const arrives = (act) => arrived.push(act) && goesWell(act);
      story.world = arrives;
      for (const { what, name, day } of moves) {
        const { deal, cards } = story;
        const act = invitationOf(name);
        const mayBook = act.state === "awaiting" || whyNotMove(deal, story.step(3), act) === null;
        if (what === "book" && mayBook && bookedSlot(act)?.start !== slotOf(day).start) books(name, day);
        if ((what === "cancel" || what === "call off") && canCancel(deal, act))
          story.does(withoutBooking(deal, act.id, what === "cancel" ? "invitee" : "person"));
        if (what === "file" && !deal.ending)
          for (const one of story.moves)
            if (one.template.start)
              story.does(story.answerTo(one, { start: one.template.start, end: one.template.end })).chooseAccounts();
        if (what === "allow" && cards[0] && allowed.add(cards[0].act.id)) story.allow(cards[0]);
        if (what === "deny" && cards[0]) story.taps(turnDownAct(deal, cards[0].act.id, "denied", ""));
        if (what === "busy") story.world = story.world === arrives ? () => BUSY : arrives;
        if (what === "wait") story.after({ minutes: 1 });
        if (what === "end" && !deal.ending) story.does(ended(deal, day === 1 ? "failed" : "lapsed", null));
      }
      story.world = arrives;
      story.after({ hours: 1 });

      expect(new Set(arrived.map(({ id }) => id)).size).toBe(arrived.length);
      for (const act of arrived) if (act.tool === "calendar.create") expect(allowed).toContain(act.id);
      for (const invitation of NAMES.map(invitationOf)) {
        const letters = arrived.filter(({ update }) => update?.of === invitation.id);
        const slot = bookedSlot(invitation);
        if (letters.length === 0 && !slot) continue;
        for (const recipients of [0, 1]) {
          const theirs = letters.filter(({ to }) => to.length === recipients).map(({ update }) => update);
          expect(theirs.at(-1)).toMatchObject(slot ? { start: Date.parse(slot.start) } : { news: "cancelled" });
          expect(theirs.every(({ sequence }, index) => index === 0 || sequence > theirs[index - 1].sequence)).toBe(
            true,
          );
        }
      }
    }),
    { seed: 14, numRuns: 200 },
  );
});
