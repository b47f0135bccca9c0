import { isIP } from "node:net";
import type { Settings } from "../../settings/settings";
import type { ImapServer } from "../mail/imap-server";
import type { SmtpServer } from "../mail/smtp-server";
import { isPublicAddress, publicAddressOf } from "../public-host";

export type Place = { host: string; port: number };
export type OwnSecrets = { username: string; password: string; smtp: Place; imap: Place | null };

const SMTPS_PORTS = [465, 2465];
const IMAPS_PORT = 993;

/** Connects to the address that the guard passed, and checks the certificate against the name that was typed. */
async function pinned(settings: Settings, { host, port }: Place, { username, password }: OwnSecrets) {
  const address = await publicAddressOf(settings, host);
  const server = {
    host: address,
    port,
    servername: isIP(host) ? undefined : host,
    auth: { user: username, pass: password },
  };
  // A password never crosses the internet in the clear.
  return { server, needsTls: isPublicAddress(address) };
}

export async function ownSmtp(settings: Settings, secrets: OwnSecrets): Promise<SmtpServer> {
  const { server, needsTls } = await pinned(settings, secrets.smtp, secrets);
  return { ...server, secure: SMTPS_PORTS.includes(server.port), requireTLS: needsTls };
}

export async function ownImap(settings: Settings, secrets: OwnSecrets, imap: Place): Promise<ImapServer> {
  const { server, needsTls } = await pinned(settings, imap, secrets);
  const secure = server.port === IMAPS_PORT;
  return { ...server, secure, ...(needsTls && !secure && { doSTARTTLS: true }) };
}
