import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { type ParsedMail, simpleParser } from "mailparser";
import { SMTPServer, type SMTPServerSession } from "smtp-server";
import { listenOnLoopback } from "./smtp";

/** `drop` cuts the line with no answer, and `stall` answers late. A refusal is its reply line. */
export type Answer = "accept" | "drop" | "stall" | `${4 | 5}${string}`;

export interface Received {
  /** Who was logged in. Each process has a login of its own, so that it can be killed in the middle of a send. */
  login: string;
  /** The envelope's sender, where bounces go. */
  sender: string;
  to: string;
  raw: Buffer;
  parsed: ParsedMail;
}

/** Decides what the server does at each point of a conversation. */
export interface Postmaster {
  admits(login: string, password: string): boolean;
  /** `connections` is how many the server has let in, with this one. A 421 ends the connection. */
  atGreeting?(connections: number): Promise<Answer>;
  atEnvelope(login: string, to: string, connections: number): Promise<Answer>;
  atBody(received: Received): Promise<Answer>;
}

export const STALL_MS = 3000;

const refusal = (line: string) => Object.assign(new Error(line.slice(4)), { responseCode: Number(line.slice(0, 3)) });

/** A real SMTP server on loopback. */
export async function startMailServer(postmaster: Postmaster) {
  const passwords = new WeakMap<SMTPServerSession, string>();
  const letIn = new Set<string>();

  async function say(answer: Answer, session: SMTPServerSession, done: (error?: Error) => void): Promise<void> {
    if (answer === "drop") return drop(session);
    if (answer.startsWith("421")) letIn.delete(session.id);
    if (answer === "stall") await sleep(STALL_MS);
    done(answer === "accept" || answer === "stall" ? undefined : refusal(answer));
  }

  const server = new SMTPServer({
    allowInsecureAuth: true,
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    onConnect: async (session, done) =>
      say((await postmaster.atGreeting?.(letIn.add(session.id).size)) ?? "accept", session, done),
    onClose: ({ id }) => void letIn.delete(id),
    onAuth(credentials, session, done) {
      const [username, password] = [credentials.username ?? "", credentials.password ?? ""];
      passwords.set(session, password);
      if (postmaster.admits(username, password)) done(null, { user: username });
      else done(refusal("535 5.7.8 Bad credentials"));
    },
    // A revoked password also ends the sessions that it opened.
    onMailFrom(_sender, session, done) {
      const isAdmitted = postmaster.admits(session.user ?? "", passwords.get(session) ?? "");
      done(isAdmitted ? undefined : refusal("530 5.7.0 Authentication required"));
    },
    onRcptTo: async ({ address }, session, done) =>
      say(await postmaster.atEnvelope(session.user ?? "", address, letIn.size), session, done),
    async onData(stream, session, done) {
      const { mailFrom, rcptTo } = session.envelope;
      const envelope = { sender: mailFrom ? mailFrom.address : "", to: rcptTo.map(({ address }) => address).join() };
      const raw = await buffer(stream).catch(() => null);
      // Its sender died before the final dot, so there is no message.
      if (!raw) return;
      const parsed = await simpleParser(raw, { skipTextToHtml: true });
      await say(await postmaster.atBody({ login: session.user ?? "", ...envelope, raw, parsed }), session, done);
    },
  });
  const { port, drop, stop } = await listenOnLoopback(server);

  return {
    port,
    urlFor: (login: string) => `smtp://${login}:password@127.0.0.1:${port}`,
    stop,
  };
}
