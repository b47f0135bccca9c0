import Stripe from "stripe";
import { memoized } from "../../core/memoized";
import type { Settings } from "../../platform/settings/settings";

/** Short enough that every call of one try is over before that try's lease is. */
const TIMEOUT_MS = 15_000;

function placeOf(apiUrl: string | null): Stripe.StripeConfig {
  if (!apiUrl) return {};
  const { hostname, port, protocol } = new URL(apiUrl);
  const isPlain = protocol === "http:";
  return { host: hostname, port: port || (isPlain ? 80 : 443), protocol: isPlain ? "http" : "https" };
}

export const stripeOf = memoized((settings: Settings) => {
  if (!settings.stripe) throw new Error("This bench has no Stripe key");
  const config = { timeout: TIMEOUT_MS, maxNetworkRetries: 1, telemetry: false, ...placeOf(settings.stripeApiUrl) };
  return new Stripe(settings.stripe.secretKey, config);
});

export const isStripeError = (error: unknown): error is Stripe.errors.StripeError =>
  error instanceof Stripe.errors.StripeError;

/** Stripe said no, so nothing moved. After any other error, something may have. */
export const isStripeRefusal = (error: unknown): boolean =>
  error instanceof Stripe.errors.StripeInvalidRequestError || error instanceof Stripe.errors.StripeCardError;

/** The same request would be refused again, until somebody changes a key or a setting at Stripe. */
export const isLasting = (error: Stripe.errors.StripeError): boolean =>
  [400, 401, 403, 404].includes(error.statusCode ?? 0) && !(error instanceof Stripe.errors.StripeRateLimitError);

/** What may be logged of an error. Stripe's messages can quote a key or an address. */
export const logOf = ({ type, code, param, requestId }: Stripe.errors.StripeError) => ({
  stripe: { type, code, param, requestId },
});
