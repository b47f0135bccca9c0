import type { ImapFlowOptions } from "imapflow";

/** Where to connect, and as whom. It is plain data: equal servers share their connection. */
export type ImapServer = Pick<ImapFlowOptions, "host" | "port" | "secure" | "servername" | "doSTARTTLS" | "auth">;

/** Reads `imaps://user:password@host`, or `imap://`, which starts TLS if the server offers it. */
export function imapServerOf(address: string): ImapServer {
  const url = new URL(address);
  const secure = url.protocol === "imaps:";
  return {
    host: url.hostname.replace(/^\[|\]$/g, ""),
    port: Number(url.port) || (secure ? 993 : 143),
    secure,
    auth: { user: decodeURIComponent(url.username), pass: decodeURIComponent(url.password) },
  };
}
