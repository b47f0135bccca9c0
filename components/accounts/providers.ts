import { AtSign, AudioLines, CalendarDays, type LucideIcon, Mail, Phone, Plug } from "lucide-react";

interface Shown {
  name: string;
  /** The button that links it. */
  offer: string;
  channels: string[];
  icon: LucideIcon;
  /** What Google is asked for, where it is linked by signing in there. */
  google?: "gmail" | "calendar";
}

export const PROVIDERS: Record<string, Shown> = {
  gmail: { name: "Gmail", offer: "Connect my Gmail", channels: ["email"], icon: Mail, google: "gmail" },
  smtp: { name: "Your mailbox", offer: "Connect my own mailbox", channels: ["email"], icon: Mail },
  twilio: { name: "Twilio", offer: "Connect Twilio for texts and calls", channels: ["text", "call"], icon: Phone },
  openai: { name: "OpenAI", offer: "Connect OpenAI for AI calls", channels: ["voice"], icon: AudioLines },
  google_calendar: {
    name: "Google Calendar",
    offer: "Connect my Google Calendar",
    channels: ["calendar"],
    icon: CalendarDays,
    google: "calendar",
  },
  mastodon: { name: "Mastodon", offer: "Connect Mastodon", channels: ["post"], icon: AtSign },
  mcp: { name: "MCP server", offer: "Connect an MCP server", channels: ["mcp"], icon: Plug },
};

const DOING: Record<string, string> = {
  email: "Sends email",
  text: "Sends texts",
  call: "Makes calls",
  voice: "Speaks on calls",
  calendar: "Adds events",
  post: "Posts",
};

/** What a permission lets a deal do. */
export const doingOf = (channel: string): string => DOING[channel] ?? "Uses tools";
