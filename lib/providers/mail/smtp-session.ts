import { Readable } from "node:stream";
import type { NodemailerError } from "nodemailer/lib/errors";
import SMTPConnection, { type SMTPConnectionSendInfo } from "nodemailer/lib/smtp-connection";
import type { SmtpServer } from "./smtp-server";

const TIMEOUTS = {
  connectionTimeout: 30_000,
  // A server may take minutes over the final dot, and giving up on it leaves the mail in doubt.
  socketTimeout: 9 * 60_000,
  socketCloseTimeout: 1000,
};

export interface Envelope {
  from: string;
  to: string[];
}

export interface Mail {
  envelope: Envelope;
  raw: Buffer;
  /** Asked once the server wants the message. */
  mayBegin?(): Promise<boolean>;
}

/** The server asked for the message, and `mayBegin` said no. */
export class HeldBack extends Error {}

export interface SmtpFailure {
  error: NodemailerError;
  /** Whether any of the message was handed to the socket. Until then, the server cannot hold it. */
  bodyBegan: boolean;
}

export type SmtpOutcome = { accepted: SMTPConnectionSendInfo } | SmtpFailure;

/** One connection, greeted and logged in. It sends one message at a time, and never tries one twice. */
export class SmtpSession {
  readonly #connection: SMTPConnection;
  #failPending: (error: Error) => void = () => {};

  private constructor({ auth: _, ...options }: SmtpServer) {
    this.#connection = new SMTPConnection({ ...TIMEOUTS, ...options });
    this.#connection.on("error", (error) => this.#failPending(error));
    // Put off, so that an error which explains the end is the one that is reported.
    this.#connection.on("end", () => setImmediate(() => this.#failPending(new Error("The connection closed"))));
  }

  static async open(server: SmtpServer): Promise<SmtpSession> {
    const session = new SmtpSession(server);
    const connection = session.#connection;
    try {
      await session.#ask((done) => connection.connect(done));
      if (server.auth && connection.allowsAuth) await session.#ask((done) => connection.login(server.auth, done));
      return session;
    } catch (error) {
      connection.close();
      throw error;
    }
  }

  get isOpen(): boolean {
    return !this.#connection.destroyed;
  }

  /**
   * nodemailer reports a drop before the body and a drop after it alike. It reads the message only once the server
   * has asked for it, so the first read of our stream tells them apart.
   */
  async send({ envelope, raw, mayBegin }: Mail, envelopeMs: number): Promise<SmtpOutcome> {
    let bodyBegan = false;
    const socket = this.#socket;
    const silence = setTimeout(() => this.#connection.close(), envelopeMs);
    const body: Readable = new Readable({
      read: async () => {
        clearTimeout(silence);
        if ((await mayBegin?.()) === false) this.#failPending(new HeldBack());
        else if (this.isOpen) begin();
      },
    });
    const begin = () => {
      bodyBegan = true;
      // Corked, the message and its final dot leave in one write.
      socket?.cork();
      setImmediate(() => socket?.uncork());
      body.push(raw);
      body.push(null);
    };
    socket?.ref();
    try {
      const sized = { ...envelope, size: raw.length };
      return { accepted: await this.#ask<SMTPConnectionSendInfo>((done) => this.#connection.send(sized, body, done)) };
    } catch (error) {
      // Closed before we say how far it came, so that it can come no further.
      this.#connection.close();
      return { error: error as NodemailerError, bodyBegan };
    } finally {
      clearTimeout(silence);
      socket?.unref();
    }
  }

  quit(): void {
    if (this.isOpen) this.#connection.quit();
  }

  get #socket() {
    return this.#connection._socket || undefined;
  }

  #ask<T>(command: (done: (error?: Error | null, answer?: T) => void) => void): Promise<T> {
    return new Promise((resolve, reject) => {
      this.#failPending = reject;
      command((error, answer) => (error ? reject(error) : resolve(answer as T)));
    });
  }
}
