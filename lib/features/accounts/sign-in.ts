import { randomBytes } from "node:crypto";
import { z } from "zod";
import { sha256 } from "../../core/hash";
import { isRefusal, type Refusal, refuse } from "../../core/refusal";
import type { Bench } from "../../platform/bench";
import { canUnseal, seal, unseal } from "../../platform/seal";
import type { Settings } from "../../platform/settings/settings";
import type { ConsentRedirect } from "../../providers/provider";
import { PROVIDERS } from "../../providers/providers";
import { saveAccount } from "./save-account";

export const CONSENT_SECONDS = 15 * 60;

/** The page to come back to after a sign-in elsewhere. */
export const Back = z
  .string()
  .max(500)
  .regex(/^\/(?![/\\])[\x21-\x7e]*$/, "It must be a path on this bench, such as /settings.")
  .default("/settings");

/** It rides through the service, sealed. It is good only for this person, in the browser that holds the verifier. */
type State = { personId: string; browser: string; purpose: string; back: string; expiresAt: number };

export interface SignedIn {
  back: string;
  outcome: "linked" | "declined" | "scope" | "failed";
  account?: string;
}

/** The providers that are linked by signing in at a service. */
function providersAt(settings: Settings, service: string) {
  const found = PROVIDERS.flatMap(({ name, signIn }) => (signIn?.service === service ? [{ name, ...signIn }] : []));
  if (found.some(({ isSetUp }) => isSetUp(settings))) return found;
  return refuse("not_found", `The operator has not set up ${found[0]?.title ?? "that service"} on this bench.`);
}

function stateFor(settings: Settings, verifier: string, about: Pick<State, "personId" | "purpose" | "back">): string {
  const state: State = { ...about, browser: sha256(verifier), expiresAt: Date.now() + CONSENT_SECONDS * 1000 };
  return seal(settings, state);
}

/** Where to send a person whose typed form led to a sign-in. */
export function consentUrlOf(
  settings: Settings,
  redirect: ConsentRedirect,
  about: Pick<State, "personId" | "purpose" | "back">,
) {
  const url = new URL(redirect.consentUrl);
  url.searchParams.set("state", stateFor(settings, redirect.verifier, about));
  return url.href;
}

export async function beginSignIn(
  settings: Settings,
  personId: string,
  { service, purpose, back }: { service: string; purpose: string; back: string },
): Promise<{ url: string; verifier: string } | Refusal> {
  const providers = providersAt(settings, service);
  if (isRefusal(providers)) return providers;
  const provider = providers.find((one) => one.purpose === purpose);
  if (!provider)
    return refuse("invalid_body", `for must be one of: ${providers.map((one) => one.purpose).join(", ")}.`, {
      path: "for",
    });
  if (!provider.url) return refuse("wrong_state", "That kind of account is linked from its form.");
  const verifier = randomBytes(32).toString("base64url");
  const state = stateFor(settings, verifier, { personId, purpose, back });
  return { verifier, url: await provider.url(settings, state, verifier) };
}

export async function finishSignIn(
  bench: Bench,
  personId: string,
  answer: { service: string; state: string; code?: string; iss?: string; verifier: string },
): Promise<SignedIn | Refusal> {
  const { settings } = bench;
  const providers = providersAt(settings, answer.service);
  if (isRefusal(providers)) return providers;
  const state = canUnseal(settings, answer.state) ? unseal<State>(settings, answer.state) : null;
  const provider = providers.find(({ purpose }) => purpose === state?.purpose);
  if (
    !provider ||
    state?.personId !== personId ||
    state.browser !== sha256(answer.verifier) ||
    state.expiresAt < Date.now()
  ) {
    // Not begun here, or too long ago. A browser shows the answer, so it is a page and not a refusal.
    return { back: "/settings", outcome: "failed" };
  }

  const { back } = state;
  if (!answer.code) return { back, outcome: "declined" };
  const checked = await provider.redeem(settings, answer.code, answer.verifier, answer.iss).catch((error: Error) => {
    bench.log.warn({ cause: error.message }, `${provider.title} did not redeem a consent`);
  });
  if (!checked) return { back, outcome: checked === null ? "scope" : "failed" };
  const account = await bench.transact((tx) => saveAccount(tx, personId, provider.name, checked));
  return { back, outcome: "linked", account: account.id };
}
