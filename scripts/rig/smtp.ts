import { once } from "node:events";
import type { AddressInfo, Socket } from "node:net";
import type { SMTPServer, SMTPServerSession } from "smtp-server";

/** Puts a mail server on a free loopback port, and keeps its connections so that they can be cut. */
export async function listenOnLoopback(server: SMTPServer) {
  const sockets = new Map<number | undefined, Socket>();
  // Its clients are killed in the middle of a message on purpose.
  server.on("error", () => {});
  server.server.on("connection", (socket) => {
    const { remotePort } = socket;
    sockets.set(remotePort, socket.setNoDelay());
    socket.on("close", () => sockets.delete(remotePort));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    port: (server.server.address() as AddressInfo).port,
    /** Cuts a session's line, with no answer. */
    drop: ({ remotePort }: SMTPServerSession): void => void sockets.get(remotePort)?.destroy(),
    stop(): void {
      server.server.close();
      for (const socket of sockets.values()) socket.destroy();
    },
  };
}
