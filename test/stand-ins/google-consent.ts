import { createHash, randomUUID } from "node:crypto";

interface Grant {
  address: string;
  scopes: string[];
}

export const GOOGLE_CLIENT = { GOOGLE_CLIENT_ID: "bench.apps.test", GOOGLE_CLIENT_SECRET: "client secret" };

const idTokenOf = (email: string) => `e30.${Buffer.from(JSON.stringify({ email })).toString("base64url")}.unsigned`;

/** Google's side of OAuth: the consent screen, the token endpoint and who holds which token. */
export function googleConsent() {
  const codes = new Map<string, Grant & { challenge: string | null; offline: boolean }>();
  const refreshTokens = new Map<string, Grant>();
  const accessTokens = new Map<string, Grant>();

  function issue<T>(tokens: Map<string, T>, grant: T): string {
    const token = randomUUID();
    tokens.set(token, grant);
    return token;
  }

  const accessFor = (grant: Grant) => ({
    access_token: issue(accessTokens, grant),
    expires_in: 3599,
    scope: grant.scopes.join(" "),
    token_type: "Bearer",
  });

  function redeem(form: URLSearchParams) {
    const code = form.get("code") ?? "";
    const grant = codes.get(code);
    codes.delete(code);
    const challenge = createHash("sha256")
      .update(form.get("code_verifier") ?? "")
      .digest("base64url");
    if (grant?.challenge !== challenge) return undefined;
    const refresh_token = grant.offline ? issue(refreshTokens, grant) : undefined;
    return { ...accessFor(grant), refresh_token, id_token: idTokenOf(grant.address) };
  }

  return {
    /** The person agrees on the consent screen at `url`. Gives the address that Google then sends them to. */
    agree(url: string, address: string, unticked?: RegExp): string {
      const asked = new URL(url).searchParams;
      const scopes = (asked.get("scope") ?? "").split(" ").filter((scope) => !unticked?.test(scope));
      const offline = asked.get("access_type") === "offline";
      const code = issue(codes, { address, scopes, offline, challenge: asked.get("code_challenge") });
      return `${asked.get("redirect_uri")}?${new URLSearchParams({ code, state: asked.get("state") ?? "" })}`;
    },

    token(form: URLSearchParams): Response {
      const held = refreshTokens.get(form.get("refresh_token") ?? "");
      const tokens = form.get("grant_type") === "refresh_token" ? held && accessFor(held) : redeem(form);
      return tokens ? Response.json(tokens) : Response.json({ error: "invalid_grant" }, { status: 400 });
    },

    bearerOf: (authorization = "") => accessTokens.get(authorization.replace("Bearer ", "")),

    revoke(address: string): void {
      for (const tokens of [refreshTokens, accessTokens]) {
        for (const [token, grant] of tokens) if (grant.address === address) tokens.delete(token);
      }
    },
  };
}
