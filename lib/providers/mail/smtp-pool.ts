import type { NodemailerError } from "nodemailer/lib/errors";
import { ConnectionLimit } from "./connection-limit";
import type { SmtpServer } from "./smtp-server";
import { HeldBack, type Mail, type SmtpOutcome, SmtpSession } from "./smtp-session";

const IDLE_MS = 20_000;
/** How long a server may be silent before the body. A rested connection may have died without a word. */
const ENVELOPE_MS = { rested: 10_000, fresh: 120_000 };
const LONGEST_WAIT_MS = 120_000;
const NO_CONNECTION: SmtpOutcome = { error: new Error("Too many connections are busy"), bodyBegan: false };

/** The connections to one server. nodemailer's own pool sends again by itself, and lets hanging sends fill it. */
export class SmtpPool {
  readonly #resting: { session: SmtpSession; expiry: NodeJS.Timeout }[] = [];
  readonly #connections = new ConnectionLimit();

  constructor(private readonly server: SmtpServer) {}

  async send(mail: Mail): Promise<SmtpOutcome> {
    const giveUpAt = Date.now() + LONGEST_WAIT_MS;
    for (let wantsFresh = false; ; ) {
      if (!(await this.#connections.take(giveUpAt))) return NO_CONNECTION;
      const rested: SmtpSession | null = wantsFresh ? null : this.#takeRested();
      const session = rested ?? (await SmtpSession.open(this.server).catch((error: NodemailerError) => ({ error })));
      if ("error" in session) {
        const isCrowded = this.#connections.giveBack({ wasRefused: isTurnedAway(session.error) });
        if (!isCrowded && !(isTurnedAway(session.error) && this.#resting.length > 0))
          return { ...session, bodyBegan: false };
        wantsFresh = false;
        continue;
      }
      const outcome = await this.#sendOn(session, mail, rested ? ENVELOPE_MS.rested : ENVELOPE_MS.fresh);
      this.#connections.giveBack();
      if (!rested || !wasStale(outcome)) return outcome;
      wantsFresh = true;
    }
  }

  closeResting(): void {
    for (let session = this.#takeRested(); session; session = this.#takeRested()) session.quit();
  }

  async #sendOn(session: SmtpSession, mail: Mail, envelopeMs: number): Promise<SmtpOutcome> {
    const outcome = await session.send(mail, envelopeMs);
    if (session.isOpen) {
      // The newest is taken first, so the one that expires is always the oldest.
      const expiry = setTimeout(() => this.#resting.shift()?.session.quit(), IDLE_MS).unref();
      this.#resting.push({ session, expiry });
    }
    return outcome;
  }

  #takeRested(): SmtpSession | null {
    for (let rested = this.#resting.pop(); rested; rested = this.#resting.pop()) {
      clearTimeout(rested.expiry);
      if (rested.session.isOpen) return rested.session;
    }
    return null;
  }
}

/** The connection failed, not the message: it dropped, or the server wants no more mail on it. Nothing has left. */
function wasStale(outcome: SmtpOutcome): boolean {
  if ("accepted" in outcome || outcome.bodyBegan || outcome.error instanceof HeldBack) return false;
  const { responseCode, command } = outcome.error;
  return !responseCode || responseCode === 421 || command === "MAIL FROM" || command === "CONN";
}

/** How a host says, as it greets or logs in, that this client has too many connections. */
const isTurnedAway = ({ responseCode = 0 }: NodemailerError): boolean => responseCode >= 400 && responseCode < 500;
