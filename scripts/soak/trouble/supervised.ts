import { setTimeout as sleep } from "node:timers/promises";
import type { Server } from "../../rig/servers";

/** A start fails while the database is down. */
const MOST_STARTS = 10;

/** A process that is started again whenever it ends, as a service manager would. */
export class Supervised {
  /** Null while it is down or starting. */
  server: Server | null = null;
  /** The last words of each time that it ended with nobody having killed it. */
  readonly crashes: string[] = [];
  ready: Promise<void>;

  constructor(
    readonly name: string,
    private readonly launch: () => Promise<Server>,
  ) {
    this.ready = this.#start();
  }

  /** `kill -9`. Resolves once it is dead, not once it is back. */
  async kill(): Promise<void> {
    const dead = this.#end("SIGKILL");
    this.ready = dead.then(() => this.#start());
    await dead;
  }

  /** It stays down until `start`. */
  async stop(signal: NodeJS.Signals = "SIGKILL"): Promise<void> {
    // It can be killed again while this waits for it to come back.
    for (let awaited: unknown; awaited !== this.ready; ) {
      awaited = this.ready;
      await this.ready.catch(() => {});
    }
    await this.#end(signal);
  }

  start(): void {
    this.ready = this.#start();
  }

  async #end(signal: NodeJS.Signals): Promise<void> {
    const { server } = this;
    this.server = null;
    await server?.stop(signal);
  }

  async #start(tries = 1): Promise<void> {
    try {
      this.#watch(await this.launch());
    } catch (error) {
      if (tries === MOST_STARTS) throw error;
      console.error(`${this.name} did not start, and is tried again. ${error}`);
      await sleep(500);
      await this.#start(tries + 1);
    }
  }

  #watch(server: Server): void {
    this.server = server;
    void server.ended.then((said) => {
      if (this.server !== server) return;
      this.crashes.push(said);
      this.server = null;
      this.start();
    });
  }
}
