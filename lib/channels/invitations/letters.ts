import type { CalendarWords } from "../../acts/calendar-event";
import type { MeetingWords, Slot } from "../../acts/meeting";
import type { Settings } from "../../settings/settings";
import { WORLD_DAYS } from "../../walk/time";
import type { Parcel } from "../carrier";
import type { Addressee, Letter } from "../mail/mailbox";
import { calendarFile } from "./calendar-file";

/** Who gets a letter about a booking. */
export type Side = "invitee" | "person";

const thePerson = ({ person }: Parcel): Addressee => ({ name: person.name, address: person.email });

/** A mail cannot know its reader's time zone, so it names the person's. */
function spelled(time: string, { person }: Parcel): string {
  const zone = { timeZone: person.timezone, timeZoneName: "shortOffset" } as const;
  const day = { weekday: "long", day: "numeric", month: "long", year: "numeric" } as const;
  return new Date(time).toLocaleString("en-GB", { ...day, hour: "2-digit", minute: "2-digit", ...zone });
}

const paragraphs = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join("\n\n");

const span = ({ start, end }: Slot, parcel: Parcel): string =>
  `Starts: ${spelled(start, parcel)}\nEnds: ${spelled(end, parcel)}`;

/** The approved title and message, then the times and the link, as the face says. */
export function invitationLetter(parcel: Parcel, { url }: Settings): Letter {
  const { title, message, duration_min, times } = parcel.words as MeetingWords;
  const offered = [
    `Times to pick from (${duration_min} minutes):`,
    ...times.map((time) => `- ${spelled(time, parcel)}`),
  ];
  const link = `Pick a time, or decline, within ${WORLD_DAYS} days:\n${url}/meet/${parcel.token}`;
  return { to: parcel.to, subject: title, text: paragraphs(message, offered.join("\n"), link) };
}

/** The person's own address is in their copy alone: they may have chosen to write from another. */
export function bookingLetter(parcel: Parcel, slot: Slot, side: Side): Letter {
  const { title, message } = parcel.words as MeetingWords;
  const to = side === "person" ? [thePerson(parcel)] : parcel.to;
  const guests = side === "person" ? [...to, ...parcel.to] : to;
  const who = side === "person" ? parcel.to.map(({ name }) => name).join(", ") : "You";
  return {
    to,
    subject: `Booked: ${title}`,
    text: paragraphs(`${who} picked a time for: ${title}`, span(slot, parcel)),
    icalEvent: calendarFile(parcel, { ...slot, summary: title, description: message }, guests),
    part: `booked-${side}`,
  };
}

/** An event for somebody with no calendar linked: their mail program offers to add it. */
export function eventLetter(parcel: Parcel): Letter {
  const event = parcel.words as CalendarWords;
  const to = [thePerson(parcel)];
  return {
    to,
    subject: event.summary,
    text: paragraphs(
      event.summary,
      span(event, parcel),
      event.location && `Where: ${event.location}`,
      event.description,
    ),
    icalEvent: calendarFile(parcel, event, to),
  };
}
