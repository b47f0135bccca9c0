import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

/** Stands before a Postgres server. Paused, it accepts connections and passes nothing on, as a stopped process does. */
export async function startPausableProxy(databaseUrl: string) {
  const url = new URL(databaseUrl);
  const target = { host: url.hostname, port: Number(url.port || 5432) };
  const sockets = new Set<Socket>();
  let held: (() => void)[] | null = null;
  let pausesAt: string | null = null;
  const pass = (move: () => void) => (held ? held.push(move) : move());

  function carry(from: Socket, to: Socket): void {
    sockets.add(from);
    from.on("error", () => {}).on("close", () => sockets.delete(from) && pass(() => to.end()));
    from.on("data", (bytes) => {
      if (pausesAt && bytes.includes(pausesAt)) held ??= [];
      pass(() => to.write(bytes));
    });
  }

  const server = createServer({ noDelay: true }, (client) => {
    const postgres = connect({ ...target, noDelay: true });
    carry(client, postgres);
    carry(postgres, client);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  url.host = `127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    url: url.href,
    pause() {
      held ??= [];
    },
    /** Pauses as these words pass. */
    pauseAt(words: string) {
      pausesAt = words;
    },
    resume() {
      const moves = held ?? [];
      held = pausesAt = null;
      for (const move of moves) move();
    },
    stop() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
