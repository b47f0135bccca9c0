// Mail as other servers and people write it.

type Headers = Record<string, string | null | undefined>;

/** A header that is set to null is left out. */
export function mailOf(headers: Headers, body: string): string {
  const all = {
    From: "Ana <ana@friends.test>",
    Subject: "Re: Coffee?",
    "Content-Type": "text/plain; charset=utf-8",
    ...headers,
  };
  const lines = Object.entries(all).flatMap(([name, value]) => (value == null ? [] : `${name}: ${value}`));
  return `${lines.join("\n")}\n\n${body}\n`.replace(/\r?\n/g, "\r\n");
}

export function multipartOf(type: string, headers: Headers, parts: [type: string, body: string][]): string {
  const cut = `cut-${type.length}-${parts.length}`;
  const body = parts.map(([partType, text]) => `--${cut}\nContent-Type: ${partType}\n\n${text}\n`).join("");
  return mailOf({ ...headers, "Content-Type": `multipart/${type}; boundary="${cut}"` }, `${body}--${cut}--`);
}

export const DAEMON = { From: "Mail Delivery System <MAILER-DAEMON@mx.friends.test>", Subject: "Your mail" };

interface Report {
  recipient?: string;
  action?: string;
  status?: string;
  returned?: string;
  headers?: Headers;
}

/** A delivery status notification, by RFC 3464. */
export function reportOf({
  recipient = "ana@friends.test",
  action = "failed",
  status = "5.1.1",
  ...rest
}: Report = {}) {
  const fields = `Reporting-MTA: dns; mx.friends.test\n\nFinal-Recipient: rfc822; ${recipient}\nAction: ${action}\nStatus: ${status}`;
  return multipartOf("report; report-type=delivery-status", { ...DAEMON, ...rest.headers }, [
    ["text/plain", "This is about a mail of yours."],
    ["message/delivery-status", fields],
    ["message/rfc822", rest.returned ?? mailOf({ From: "bench@bench.test", Subject: "Coffee?" }, "Are you free?")],
  ]);
}

/** A spam complaint, by RFC 5965. */
export const complaintOf = (returned: string, type = "abuse") =>
  multipartOf("report; report-type=feedback-report", { From: "loop@host.test", Subject: "Fw: Coffee?" }, [
    ["text/plain", "One of our users reported this."],
    ["message/feedback-report", `Feedback-Type: ${type}\nVersion: 1`],
    ["message/rfc822", returned],
  ]);
