import { LRUCache } from "lru-cache";
import type { NodemailerError } from "nodemailer/lib/errors";
import { SmtpPool } from "./smtp-pool";
import { isWrongPassword, saidBy, WRONG_PASSWORD } from "./smtp-result";
import type { SmtpServer } from "./smtp-server";
import { type Envelope, type Mail, type SmtpOutcome, SmtpSession } from "./smtp-session";

const pools = new LRUCache<string, SmtpPool>({ max: 1000 });

/** Hands one message to a server, at most once. */
export function sendBySmtp(
  server: SmtpServer,
  envelope: Envelope,
  raw: Buffer,
  mayBegin?: Mail["mayBegin"],
): Promise<SmtpOutcome> {
  const key = JSON.stringify(server);
  const pool = pools.get(key) ?? new SmtpPool(server);
  pools.set(key, pool);
  return pool.send({ envelope, raw, mayBegin });
}

export function closeRestingSmtp(): void {
  for (const pool of pools.values()) pool.closeResting();
}

/** Connects and logs in, and sends nothing. Gives what went wrong, or null. */
export async function trySmtp(server: SmtpServer): Promise<string | null> {
  try {
    (await SmtpSession.open({ ...server, connectionTimeout: 15_000, socketTimeout: 15_000 })).quit();
    return null;
  } catch (error) {
    return isWrongPassword(error as NodemailerError) ? WRONG_PASSWORD : saidBy(error as NodemailerError);
  }
}
