import { hash } from "node:crypto";
import { z } from "zod";
import { type Checked, callbackPath, type SignIn } from "../provider";
import { requestTo } from "./graph";
import { loginUrl, type MicrosoftSecrets, msalOf, secretsOf } from "./tokens";

const SERVICE = "microsoft";

const Address = z.email().toLowerCase();

interface Use extends Pick<Checked, "channels" | "seesReplies"> {
  purpose: string;
  scopes: string[];
  /** A path that answers only if the account has what is to be used: a work account may have no mailbox. */
  proof: string;
}

export function microsoftSignIn({ purpose, scopes: needed, proof, ...abilities }: Use): SignIn<MicrosoftSecrets> {
  const scopes = ["User.Read", ...needed];
  return {
    service: SERVICE,
    purpose,
    title: "Microsoft",
    isSetUp: ({ microsoft }) => microsoft !== null,
    async url(settings, state, verifier) {
      const url = await (await msalOf(settings)).getAuthCodeUrl({
        scopes,
        state,
        redirectUri: settings.url + callbackPath(SERVICE),
        // Many people are signed in to a work account and one of their own.
        prompt: "select_account",
        codeChallengeMethod: "S256",
        codeChallenge: hash("sha256", verifier, "base64url"),
      });
      return loginUrl(settings, url);
    },
    async redeem(settings, code, codeVerifier) {
      const msal = await msalOf(settings);
      const redirectUri = settings.url + callbackPath(SERVICE);
      const granted = await msal.acquireTokenByCode({ code, codeVerifier, scopes, redirectUri });
      // A granted scope may be spelled in lower case, and after Graph's address.
      const has = (scope: string) => granted.scopes.some((one) => one.toLowerCase().endsWith(scope.toLowerCase()));
      if (!needed.every(has)) return null;

      const get = async (path: string) => (await requestTo(settings, granted.accessToken, path)).get();
      const [me] = await Promise.all([get("/me?$select=mail,userPrincipalName"), get(proof)]);
      // At work, the name that a person signs in with is often not their address.
      const address = Address.parse(me.mail ?? me.userPrincipalName);
      return { identity: address, label: address, secrets: secretsOf(msal, scopes, granted), ...abilities };
    },
  };
}
