import { type Refusal, refuse } from "../../core/refusal";

/** Postgres's classes for a lost connection, a full disk and a shutdown; a lock's time-out; and the socket's own. */
const CODES = /^(08...|53...|57P0.|55P03|ECONNREFUSED|ECONNRESET|EPIPE)$/;

/** `pg` gives these no code. */
const MESSAGES = /^(Connection terminated|timeout exceeded when trying to connect|Client .* is not queryable)/;

/** One that the bench found out for itself. Next's bundle has its own copy of this class, so the code is what tells. */
export class Outage extends Error {
  readonly code = "08000";
}

/** Whether the database is away or busy, so that the same call may well work in a moment. */
export function isOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const { code = "", message, cause } = error as NodeJS.ErrnoException;
  return CODES.test(code) || MESSAGES.test(message) || isOutage(cause);
}

export const RETRY_SECONDS = 5;

export const UNAVAILABLE: Refusal = {
  ...refuse("unavailable", "The bench is busy, or cannot reach its database. Try again in a moment."),
  retryAfter: RETRY_SECONDS,
};
