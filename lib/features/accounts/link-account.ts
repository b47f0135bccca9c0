import { z } from "zod";
import { readWith } from "../../core/faults";
import { isRefusal, type Refusal, refuse } from "../../core/refusal";
import type { Bench } from "../../platform/bench";
import { spend } from "../../platform/rate-limit";
import { findProvider } from "../../providers/providers";
import type { Account } from "./list-accounts";
import { saveAccount } from "./save-account";
import { Back, consentUrlOf } from "./sign-in";

export const TypedAccount = z.looseObject({
  provider: z.string().max(50),
  back: Back,
});

export interface SignInFirst {
  service: string;
  url: string;
  verifier: string;
}

/** Each try signs in somewhere else, so the bench must not be a way to guess another service's passwords. */
const TRIES = { most: 30, perMs: 15 * 60_000 };

/** Tries what the person typed at its provider, with no transaction open, and keeps it only if it works. */
export async function linkAccount(
  bench: Bench,
  personId: string,
  { provider, back, ...typed }: z.infer<typeof TypedAccount>,
): Promise<Account | SignInFirst | Refusal> {
  const { link, signIn } = findProvider(provider) ?? {};
  if (!link)
    return refuse("invalid_body", "No provider of that name is linked with typed fields.", { path: "provider" });
  const fields = readWith(link.fields, typed);
  if (isRefusal(fields)) return fields;
  const checked = (await spend(bench, `link:${personId}`, TRIES)) ?? (await link.check(fields, bench.settings));
  if (isRefusal(checked)) return checked;
  if (!("consentUrl" in checked)) return bench.transact((tx) => saveAccount(tx, personId, provider, checked));
  if (!signIn) throw new Error(`${provider} has no sign-in to come back to.`);
  const url = consentUrlOf(bench.settings, checked, { personId, purpose: signIn.purpose, back });
  return { service: signIn.service, url, verifier: checked.verifier };
}
