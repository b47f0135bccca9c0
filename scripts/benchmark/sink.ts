import { once } from "node:events";
import { type AddressInfo, createServer, type Socket } from "node:net";

export type Sink = Awaited<ReturnType<typeof startSink>>;

/** An SMTP server that takes everything and does as little as it can, since it shares the cores with what is measured. */
export async function startSink() {
  const waiting = new Map<string, (raw: string) => void>();
  const sockets = new Set<Socket>();

  const server = createServer({ noDelay: true }, (socket) => {
    let [pending, recipient, inBody] = ["", "", false];
    sockets.add(socket);
    socket
      .setEncoding("latin1")
      .on("error", () => {})
      .on("close", () => sockets.delete(socket));
    socket.on("data", (chunk) => {
      pending += chunk;
      // A client waits for each answer, so what is pending is one command or one message.
      if (!pending.endsWith(inBody ? "\r\n.\r\n" : "\r\n")) return;
      const [said, verb] = [pending, inBody ? "BODY" : pending.slice(0, 4).toUpperCase()];
      [pending, inBody] = ["", verb === "DATA"];
      if (verb === "RCPT") recipient = said.match(/<(.*)>/)?.[1] ?? "";
      if (verb === "QUIT") return void socket.end("221 Bye\r\n");
      socket.write(inBody ? "354 Go ahead\r\n" : "250 OK\r\n");
      if (verb !== "BODY") return;
      waiting.get(recipient)?.(said);
      waiting.delete(recipient);
    });
    socket.write("220 sink ESMTP\r\n");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    url: `smtp://127.0.0.1:${(server.address() as AddressInfo).port}`,
    /** The next mail to an address. Ask before it is sent. */
    mailTo: (address: string) => new Promise<string>((arrived) => waiting.set(address, arrived)),
    stop() {
      for (const socket of sockets) socket.destroy();
      server.close();
    },
  };
}
