import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";

export type Sink = Awaited<ReturnType<typeof startSink>>;

/** It offers pipelining, as Postfix, Exim and the large hosts do. Every contender's nodemailer takes it up. */
const ANSWERS: Record<string, string> = {
  EHLO: "250-sink\r\n250 PIPELINING\r\n",
  DATA: "354 Go ahead\r\n",
  QUIT: "221 Bye\r\n",
};

/** An SMTP server that takes everything and does as little as it can, since it shares the cores with what is measured. */
export async function startSink() {
  const waiting = new Map<string, (raw: string) => void>();

  const server = createServer({ noDelay: true }, (socket) => {
    let [pending, recipient, inBody] = ["", "", false];
    // A contender is killed when its part is over.
    socket.on("error", () => {});
    socket.setEncoding("latin1").on("data", (chunk) => {
      pending += chunk;
      // A client waits after DATA and after a message, so what is pending is some commands or one message.
      if (!pending.endsWith(inBody ? "\r\n.\r\n" : "\r\n")) return;
      const said = pending;
      pending = "";
      if (inBody) {
        inBody = false;
        socket.write("250 OK\r\n");
        waiting.get(recipient)?.(said);
        waiting.delete(recipient);
        return;
      }
      const verbs: string[] = said.match(/^\w{4}/gm) ?? [];
      recipient = said.match(/^RCPT TO:<(.*)>/m)?.[1] ?? recipient;
      inBody = verbs.includes("DATA");
      socket.write(verbs.map((verb) => ANSWERS[verb] ?? "250 OK\r\n").join(""));
      if (verbs.includes("QUIT")) socket.end();
    });
    socket.write("220 sink ESMTP\r\n");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    url: `smtp://127.0.0.1:${(server.address() as AddressInfo).port}`,
    /** The next mail to an address. Ask before it is sent. */
    mailTo: (address: string) => new Promise<string>((arrived) => waiting.set(address, arrived)),
    stop: () => void server.close(),
  };
}
