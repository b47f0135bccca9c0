import { parseConnectionUrl } from "nodemailer/lib/shared";
import type { SMTPConnectionOptions } from "nodemailer/lib/smtp-connection";

/** Where to connect, and as whom. It is plain data: equal servers share their connections. */
export interface SmtpServer extends SMTPConnectionOptions {
  auth?: { user: string; pass: string };
}

/** Reads `smtp://` or `smtps://`, with nodemailer's own options in the query. */
export const smtpServerOf = (url: string): SmtpServer => parseConnectionUrl(url) as SmtpServer;
