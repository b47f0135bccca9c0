import { hash } from "node:crypto";
import { CodeChallengeMethod } from "google-auth-library";
import { z } from "zod";
import type { Settings } from "../../platform/settings/settings";
import type { Checked, SignIn } from "../provider";
import { type GoogleSecrets, oauthClient } from "./client";

export const SCOPE = {
  send: "https://www.googleapis.com/auth/gmail.send",
  read: "https://www.googleapis.com/auth/gmail.readonly",
  events: "https://www.googleapis.com/auth/calendar.events",
};

const Claims = z.object({ email: z.email().toLowerCase() });

/** The first of `scopes` is needed. The person may untick the others, so `abilities` reads those that were granted. */
export const googleSignIn = (
  purpose: string,
  scopes: [string, ...string[]],
  abilities: (secrets: GoogleSecrets, settings: Settings) => Pick<Checked, "channels" | "seesReplies" | "caveat">,
): SignIn<GoogleSecrets> => ({
  service: "google",
  purpose,
  title: "Google",
  isSetUp: ({ google }) => google !== null,
  url: (settings, state, verifier) =>
    oauthClient(settings).generateAuthUrl({
      scope: ["openid", "email", ...scopes],
      state,
      // Without both of these, a second consent brings no refresh token.
      access_type: "offline",
      prompt: "consent",
      code_challenge_method: CodeChallengeMethod.S256,
      code_challenge: hash("sha256", verifier, "base64url"),
    }),
  async redeem(settings, code, codeVerifier) {
    const { tokens } = await oauthClient(settings).getToken({ code, codeVerifier });
    if (!tokens.refresh_token) throw new Error("Google gave no refresh token.");
    // It came straight from Google's token endpoint over TLS, so its signature needs no check (OpenID Connect 3.1.3.7).
    const { email } = Claims.parse(
      JSON.parse(Buffer.from(tokens.id_token?.split(".")[1] ?? "", "base64url").toString()),
    );
    const secrets = { refreshToken: tokens.refresh_token, scopes: tokens.scope?.split(" ") ?? [] };
    return secrets.scopes.includes(scopes[0])
      ? { identity: email, label: email, secrets, ...abilities(secrets, settings) }
      : null;
  },
});
