import type { z } from "zod";
import * as value from "./values";

export interface Setting {
  read: z.ZodType<unknown, string>;
  meaning: string;
  /** What an empty value is read as. */
  fallback?: string;
  /** The default in words, where it follows from other settings. */
  otherwise?: string;
  /** Never shown or logged: all of it, or the credentials inside a URL. */
  hide?: "all" | "credentials";
}

const secret = (meaning: string) => ({ read: value.text, hide: "all" as const, meaning });
const key = (meaning: string) => ({ ...secret(meaning), otherwise: "generated in the data folder" });
const flag = (fallback: "0" | "1", meaning: string) => ({ read: value.flag, fallback, meaning });
const bearer = (meaning: string) => ({ ...secret(meaning), read: value.bearer });
const server = (read: z.ZodType<string, string>, meaning: string) => ({ read, hide: "credentials" as const, meaning });
const cap = (what: string) => ({
  read: value.limit,
  fallback: "5",
  meaning: `The most ${what} in one person's day. \`off\` lifts the cap; \`0\` holds them all, for admins too.`,
});
const standIn = (provider: string, read: z.ZodType<string, string> = value.webLink) => ({
  read,
  hide: "credentials" as const,
  otherwise: "the real one",
  meaning: `Points ${provider}'s SDK at a stand-in.`,
});

/** Every setting. Parsing, the operator's page and the manual's list all come from here. */
export const SETTINGS = {
  HOST: { read: value.host, fallback: "127.0.0.1", meaning: "The address to listen on." },
  PORT: { read: value.whole(1, 65_535), fallback: "3000", meaning: "The port to listen on." },
  BENCH_URL: {
    read: value.origin,
    otherwise: "from `HOST` and `PORT`",
    meaning: "The public address, used in links and to recognise the bench's own pages.",
  },
  BENCH_TRUSTED_PROXIES: {
    read: value.whole(0, 10),
    fallback: "0",
    meaning: "How many proxies in front of the bench add to `X-Forwarded-For`.",
  },
  BENCH_ROLE: {
    read: value.oneOf(["all", "web", "worker"]),
    fallback: "all",
    meaning: "`web` or `worker` runs one half, to scale them apart. Both need `DATABASE_URL`.",
  },
  DATABASE_URL: { ...server(value.link("postgres", "postgresql"), "Postgres."), otherwise: "embedded" },
  BENCH_DATA_DIR: { read: value.text, fallback: ".data", meaning: "Holds the embedded database and generated keys." },
  AUTH_SECRET: key("Protects sign-in. Every process of one bench needs the same."),
  BENCH_SECRET_KEY: key("Encrypts linked accounts and signs links. Every process of one bench needs the same."),

  SMTP_URL: {
    ...server(value.mailServer("smtp", "smtps"), "The server for the agents' mailbox and sign-in codes."),
    otherwise: "the local mailbox",
  },
  MAIL_FROM: { read: value.sender, otherwise: "`bench@` the public host", meaning: "The address that mail is from." },
  IMAP_URL: server(value.mailServer("imap", "imaps"), "Where replies to the agents' mailbox are read."),
  BENCH_MAIL_HOOK_SECRET: bearer("The bearer for `POST /api/hooks/mail`, the other way in for replies."),
  MAIL_SERVICE: {
    read: value.oneOf(["postmark", "sendgrid", "mailgun", "ses"]),
    meaning: "`postmark`, `sendgrid`, `mailgun` or `ses`, if that service posts replies and reports.",
  },
  MAIL_SERVICE_KEY: secret("What its posts are checked against. `docs/mail.md` says which, for each service."),
  MAIL_PLUS_TAG: flag("1", "`0` leaves the `+token` out of the bench's address, for hosts that refuse it."),

  BOHO_REPEATS_ENABLED: flag("1", "The off switch for looped steps."),
  SEND_CAP_EMAIL: cap("emails"),
  SEND_CAP_TEXT: cap("texts"),
  SEND_CAP_CALL: cap("calls"),
  SEND_CAP_POST: cap("posts"),
  BENCH_MAILBOX_DAILY_LIMIT: {
    read: value.limit,
    fallback: "500",
    meaning: "The agents' mailbox's recipients a day, or `off`. One person gets nine tenths of what the others leave.",
  },

  BENCH_ADMINS: { read: value.addresses, meaning: "The addresses of the people who may open `/ops`." },
  BENCH_ALLOWED_EMAILS: {
    read: value.addressesOrDomains,
    otherwise: "anybody",
    meaning: "Who may sign in: addresses and `@domains`.",
  },
  BENCH_AGENT_INVITE: secret("A code that agents need to register."),
  BENCH_OPERATOR_TOKEN: bearer("The bearer for `/api/ops/*`."),
  BENCH_ALLOW_PRIVATE_HOSTS: flag(
    "0",
    "`1` allows a person's own mail, Mastodon or MCP server to be on a private network.",
  ),
  BENCH_RATE_LIMITS: flag("1", "`0` turns rate limits off, for load tests."),
  BENCH_TEST_CLOCK: flag("0", "Lets the operator move the clock forward. Never on a real bench."),
  LOG_LEVEL: {
    read: value.oneOf(["debug", "info", "warn", "error", "silent"]),
    fallback: "info",
    meaning: "`debug`, `info`, `warn`, `error` or `silent`.",
  },

  BENCH_HOUSE_AGENT: {
    read: value.flag,
    otherwise: "`1` with no SMTP, else `0`",
    meaning: "Whether the bench starts its example agent, Herald.",
  },
  HERALD_MODEL: {
    read: value.text,
    otherwise: "he is scripted",
    meaning: "Herald's model, as `provider/name`: anthropic, openai, google or ollama.",
  },
  HERALD_MODEL_URL: {
    read: value.webLink,
    hide: "credentials",
    meaning: "An OpenAI-compatible endpoint. `HERALD_MODEL` is then the name there.",
  },
  HERALD_MODEL_KEY: secret("The model's key, if it needs one."),
  HERALD_DEAL_TOKENS: {
    read: value.whole(1, 1_000_000_000),
    otherwise: "no cap",
    meaning: "The most tokens that Herald may spend on one job.",
  },

  BENCH_VOICE_MODEL: { read: value.text, fallback: "gpt-realtime-2.1", meaning: "The OpenAI model for voice calls." },
  BENCH_TRANSCRIPTION_MODEL: {
    read: value.text,
    fallback: "gpt-transcribe",
    meaning: "The OpenAI model that writes down what the other side says.",
  },
  BENCH_VOICE_MAX_SECONDS: { read: value.whole(1, 3600), fallback: "300", meaning: "The longest voice call." },
  GOOGLE_CLIENT_ID: { read: value.text, meaning: "An OAuth client, so that people can link Gmail and Calendar." },
  GOOGLE_CLIENT_SECRET: secret("That client's secret."),
  MICROSOFT_CLIENT_ID: { read: value.text, meaning: "An app registration, so that people can link Outlook." },
  MICROSOFT_CLIENT_SECRET: secret("That app's client secret."),
  MICROSOFT_TENANT: { read: value.text, fallback: "common", meaning: "Its tenant's id, if it serves only that one." },
  STRIPE_SECRET_KEY: secret("Turns on paid deals and tips."),
  STRIPE_WEBHOOK_SECRET: secret("Verifies Stripe's webhooks."),
  TWILIO_API_URL: standIn("Twilio"),
  OPENAI_REALTIME_URL: standIn("OpenAI", value.link("wss", "ws", "https", "http")),
  STRIPE_API_URL: standIn("Stripe"),
  GOOGLE_API_URL: standIn("Google"),
  MICROSOFT_API_URL: standIn("Microsoft"),
  SNS_API_URL: { ...standIn("SNS"), meaning: "Sends the requests to Amazon SNS to a stand-in." },
} satisfies Record<string, Setting>;

export type SettingName = keyof typeof SETTINGS;

export const SETTING_ROWS = Object.entries(SETTINGS) as [SettingName, Setting][];
