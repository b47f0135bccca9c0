import { randomInt } from "node:crypto";
import type { NextAuthConfig } from "next-auth";
import { readEmail } from "../../../core/address";
import { type Refusal, refuse } from "../../../core/refusal";
import type { Bench } from "../../../platform/bench";
import { isOutage, UNAVAILABLE } from "../../../platform/errors/is-outage";
import { ownPath } from "../own-path";
import { SESSION_SECONDS } from "../session-cookie";
import { adapterFor } from "./adapter";
import { refuseEntry, spendMail } from "./admit";
import { mailCode } from "./mail-code";
import { CODE_MS } from "./tries";

export const NOT_AN_ADDRESS = refuse("invalid_body", "That is not an email address.", { path: "email" });

/** The errors of next-auth that a caller brings about, and that are no news to the operator. */
const CALLERS_FAULTS = new Set([
  "Verification",
  "AccessDenied",
  "MissingCSRF",
  "UnknownAction",
  "InvalidCallbackUrl",
  "SyntaxError",
]);

/** next-auth's settings for one request. It can only redirect, so `onRefusal` is told why, in our own words. */
export function authConfig(bench: Bench, client: string, onRefusal: (refusal: Refusal) => void): NextAuthConfig {
  const { settings, log } = bench;
  const passes = (refusal: Refusal | null): boolean => {
    if (refusal) onRefusal(refusal);
    return !refusal;
  };
  return {
    basePath: "/api/auth",
    secret: settings.authSecret,
    trustHost: true,
    adapter: adapterFor(bench),
    session: { strategy: "database", maxAge: SESSION_SECONDS },
    pages: { signIn: "/sign-in", verifyRequest: "/sign-in", error: "/sign-in", signOut: "/settings" },
    providers: [
      {
        id: "email",
        type: "email",
        name: "Email",
        maxAge: CODE_MS / 1000,
        generateVerificationToken: () => String(randomInt(1e8)).padStart(8, "0"),
        normalizeIdentifier: (typed: unknown) => (typeof typed === "string" && readEmail(typed)) || "",
        async sendVerificationRequest({ identifier, token, url }) {
          const next = ownPath(new URL(url).searchParams.get("callbackUrl"), settings.url);
          passes(await mailCode(bench, { email: identifier, code: token, next }));
        },
      },
    ],
    callbacks: {
      async signIn({ user: { email }, email: asking }) {
        if (!email) return passes(NOT_AN_ADDRESS);
        if (!passes(await refuseEntry(bench, email))) return false;
        return !asking?.verificationRequest || passes(await spendMail(bench, email, client));
      },
      redirect: ({ url }) => settings.url + ownPath(url, settings.url),
      // By default the reply would carry the session's token, where a script could read it.
      session: ({ session, user }) => ({ expires: session.expires, user: { name: user.name, email: user.email } }),
    },
    logger: {
      error(error) {
        const type = "type" in error ? String(error.type) : error.name;
        if (type === "InvalidCallbackUrl") onRefusal(refuse("invalid_body", "That is no page of this bench."));
        if (isOutage((error.cause as { err?: unknown } | undefined)?.err)) onRefusal(UNAVAILABLE);
        log[CALLERS_FAULTS.has(type) ? "debug" : "error"]({ type }, "sign-in failed");
      },
      warn: (code) => log.warn({ code }, "next-auth warns"),
    },
  };
}
