// A server that wants OAuth. The steps are the official client's; what is kept between them is ours.
import {
  type AuthorizationServerMetadata,
  checkResourceAllowed,
  discoverOAuthServerInfo,
  exchangeAuthorization,
  extractWWWAuthenticateParams,
  OAuthError,
  refreshAuthorization,
  registerClient,
  startAuthorization,
} from "@modelcontextprotocol/client";
import { seal, unseal } from "../../platform/seal";
import type { Settings } from "../../platform/settings/settings";
import { type ConsentRedirect, callbackPath } from "../provider";
import { typedServerFetch } from "../typed-server";
import type { McpSecrets, OAuthServer } from "./session";

export const SERVICE = "mcp";

const STEP_MS = 15_000;
const ENDED = ["invalid_grant", "invalid_client", "unauthorized_client"];

/** What must last until the person comes back. It rides in a cookie, so it holds no more than that. */
type Begun = { name: string; url: string; server: OAuthServer; codeVerifier: string };

const redirectOf = (settings: Settings) => settings.url + callbackPath(SERVICE);

/** The server chooses these addresses, so each is held to the same rules as its own. */
function secure(settings: Settings, address: string | URL): string | URL {
  const { protocol } = new URL(address);
  if (protocol === "https:" || (protocol === "http:" && settings.allowPrivateHosts)) return address;
  throw new Error("A server's sign-in must use https.");
}

function guardedFetch(settings: Settings) {
  const fetchFn = typedServerFetch(settings, STEP_MS);
  return async (address: string | URL, init?: RequestInit) => fetchFn(secure(settings, address), init);
}

const tokenRequest = (settings: Settings, { metadata, client, resource }: OAuthServer) => ({
  metadata: metadata as AuthorizationServerMetadata,
  clientInformation: client,
  resource,
  fetchFn: guardedFetch(settings),
});

function secretsFrom(url: string, server: OAuthServer, tokens: Awaited<ReturnType<typeof exchangeAuthorization>>) {
  const expiresAt = tokens.expires_in ? Date.now() + tokens.expires_in * 1000 : null;
  const renewal = tokens.refresh_token ? { server, refreshToken: tokens.refresh_token, expiresAt } : null;
  return { url, token: tokens.access_token, ...(renewal && { renewal }) } satisfies McpSecrets;
}

/** Finds the server's sign-in and registers the bench there. Throws when it has none that the bench can use. */
export async function beginSignIn(settings: Settings, name: string, url: string): Promise<ConsentRedirect> {
  const fetchFn = guardedFetch(settings);
  const challenge = await fetchFn(url, {
    method: "POST",
    headers: { "content-type": "application/json", accept: "application/json, text/event-stream" },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/list" }),
  });
  await challenge.body?.cancel();
  const asked = extractWWWAuthenticateParams(challenge);
  const found = await discoverOAuthServerInfo(url, { resourceMetadataUrl: asked.resourceMetadataUrl, fetchFn });
  const { authorizationServerUrl: issuer, authorizationServerMetadata: metadata, resourceMetadata } = found;
  const resource = resourceMetadata?.resource ?? url;
  // Otherwise one server could have the person sign in for another, and be handed that token.
  if (!metadata || !checkResourceAllowed({ requestedResource: url, configuredResource: resource }))
    throw new Error("The server describes no sign-in of its own.");

  const needed = asked.scope ?? resourceMetadata?.scopes_supported?.join(" ");
  const wantsOffline = needed && metadata.scopes_supported?.includes("offline_access");
  const scope = wantsOffline ? [...new Set([...needed.split(" "), "offline_access"])].join(" ") : needed || undefined;
  const redirectUrl = redirectOf(settings);
  const clientMetadata = {
    client_name: "The Bench",
    redirect_uris: [redirectUrl],
    grant_types: ["authorization_code", "refresh_token"],
    response_types: ["code"],
    token_endpoint_auth_method: metadata.token_endpoint_auth_methods_supported?.find((method) => method === "none"),
  };
  const registered = await registerClient(issuer, { metadata, clientMetadata, scope, fetchFn });
  const { client_id, client_secret, token_endpoint_auth_method } = registered;
  const client = { client_id, client_secret, token_endpoint_auth_method };
  const started = await startAuthorization(issuer, {
    metadata,
    clientInformation: client,
    redirectUrl,
    scope,
    resource,
  });

  const kept = {
    issuer: metadata.issuer,
    token_endpoint: metadata.token_endpoint,
    token_endpoint_auth_methods_supported: metadata.token_endpoint_auth_methods_supported,
    authorization_response_iss_parameter_supported: metadata.authorization_response_iss_parameter_supported,
  };
  const begun: Begun = { name, url, server: { metadata: kept, client, resource }, codeVerifier: started.codeVerifier };
  return { consentUrl: String(secure(settings, started.authorizationUrl)), verifier: seal(settings, begun) };
}

export async function redeemCode(settings: Settings, authorizationCode: string, verifier: string, iss?: string) {
  const { name, url, server, codeVerifier } = unseal<Begun>(settings, verifier);
  const tokens = await exchangeAuthorization(server.metadata.issuer, {
    ...tokenRequest(settings, server),
    ...{ authorizationCode, codeVerifier, iss, redirectUri: redirectOf(settings) },
  });
  return { name, secrets: secretsFrom(url, server, tokens) };
}

export async function refreshed(settings: Settings, secrets: McpSecrets): Promise<McpSecrets> {
  if (!secrets.renewal) return secrets;
  const { server, refreshToken } = secrets.renewal;
  const tokens = await refreshAuthorization(server.metadata.issuer, {
    ...tokenRequest(settings, server),
    refreshToken,
  });
  return secretsFrom(secrets.url, server, tokens);
}

/** Whether only signing in again can mend it. */
export const hasSignInEnded = (error: unknown): boolean => error instanceof OAuthError && ENDED.includes(error.code);
