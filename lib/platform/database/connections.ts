import pg from "pg";
import { isOutage, Outage } from "../errors/is-outage";

type Connected = (error: Error | null, client?: pg.Client) => void;

const SILENT = "The database does not answer.";
/** How long a commit has to be answered, once the database is back. */
const LATE_COMMIT_MS = 3000;

const cut = (client: pg.Client) => client.connection.stream.destroy(new Outage(SILENT));

/** Every connection of this process to its database, so that all can be given up at once when it falls silent. */
export class Connections {
  /** Makes connections that are counted here. */
  readonly Client: typeof pg.Client;
  /** While it is, new connections fail at once. */
  isAway = false;
  /** When one of them last met an outage, by `performance.now()`. */
  troubleAt = Number.NEGATIVE_INFINITY;
  /** Those that have sent COMMIT, each with the way to stop its caller waiting. */
  readonly committing = new Map<pg.ClientBase, (error: Error) => void>();
  private readonly open = new Set<pg.Client>();

  constructor() {
    const connections = this;
    this.Client = class extends pg.Client {
      override connect(): Promise<pg.Client>;
      override connect(done: Connected): void;
      override connect(done?: Connected) {
        const connected = connections.admit(this, () => super.connect());
        return done ? void connected.then((client) => done(null, client), done) : connected;
      }
    } as typeof pg.Client;
  }

  private readonly note = (error: unknown) => {
    if (isOutage(error)) this.troubleAt = performance.now();
  };

  private async admit(client: pg.Client, connect: () => Promise<unknown>): Promise<pg.Client> {
    // A broken connection fails its own queries and is replaced. Unheard, the event would end the process.
    client.on("error", this.note).connection.on("errorMessage", this.note);
    try {
      if (this.isAway) throw new Outage(SILENT);
      this.open.add(client.once("end", () => this.open.delete(client)));
      await connect();
      return client;
    } catch (cause) {
      // Whatever the reason: a stopped container, for one, takes its name out of the DNS.
      const { message, code } = cause as NodeJS.ErrnoException;
      const outage = new Outage(message || code, { cause });
      this.note(outage);
      throw outage;
    }
  }

  /** It changes whenever the database says anything, and costs a query nothing. */
  get bytesHeard(): number {
    const sockets = [...this.open].map(({ connection }) => connection.stream as { bytesRead?: number });
    return sockets.reduce((sum, { bytesRead = 0 }) => sum + bytesRead, 0);
  }

  /**
   * Fails all that waits for the database. A commit's connection is kept: cut, the sends that it began would wait
   * ten minutes. At most `mostKept`, so that those who queue for the pool are failed too.
   */
  giveUp(mostKept: number): void {
    this.isAway = true;
    const outage = new Outage(SILENT);
    this.note(outage);
    const kept = [...this.committing.keys()].slice(0, mostKept);
    for (const stopWaiting of this.committing.values()) stopWaiting(outage);
    for (const client of this.open) if (!kept.includes(client)) cut(client);
  }

  resume(): void {
    this.isAway = false;
    const late = new Map(this.committing);
    const cutLate = () => {
      for (const client of this.open)
        if (late.has(client) && late.get(client) === this.committing.get(client)) cut(client);
    };
    setTimeout(cutLate, LATE_COMMIT_MS).unref();
  }
}
