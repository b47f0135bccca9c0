import { z } from "zod";
import { LIMITS } from "../limits";
import { Message, oneLine } from "../text";
import type { Block } from "./block";
import { Instant } from "./instant";

export const MeetingWords = z.object({
  title: oneLine(LIMITS.subject),
  message: Message.describe("The invitation, as plain text."),
  duration_min: z.int().min(5).max(1440),
  times: z.array(Instant).min(1).max(5).describe("The times that the invitee may pick from."),
});

export const meeting: Block = {
  kind: "meeting",
  needs: () => ["email"],
  address: "email",
  verb: "sent",
  noun: "invitation",
  settlesAnswer: true,
  yesIsBooking: true,
  form: () => ({ schema: MeetingWords, blanks: { title: "", message: "", duration_min: null, times: [""] } }),
  prose: ["title", "message"],
};
