import { Duplex } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { PGlite } from "@electric-sql/pglite";
import { Outage } from "../errors/is-outage";
import { diskFull, hasRoom } from "./disk-room";

const TERMINATE = "X".charCodeAt(0);

/** Stands where `pg` expects a socket, so the embedded database listens on nothing that another user could reach. */
export class EmbeddedWire extends Duplex {
  constructor(
    private readonly lite: PGlite,
    private readonly folder: string,
  ) {
    super();
  }

  connect(): void {
    this.reset().then(
      () => this.emit("connect"),
      (error) => this.destroy(error),
    );
  }

  setNoDelay(): void {}
  ref(): void {}
  unref(): void {}
  override _read(): void {}

  override _writev(messages: { chunk: Buffer }[], done: (error?: Error) => void): void {
    this.answer(messages.map(({ chunk }) => chunk)).then(() => done(), done);
  }

  override _final(done: () => void): void {
    done();
    this.destroy();
  }

  private checkRoom(bytes = 0): void {
    if (!hasRoom(this.folder, bytes)) throw new Outage(diskFull(this.folder));
  }

  /** PGlite has one session for ever, so a new connection must not inherit the last one's transaction or statements. */
  private async reset(): Promise<void> {
    this.checkRoom();
    await this.lite.exec("rollback; deallocate all");
  }

  /** `pg` writes one whole protocol message at a time. */
  private async answer(messages: Buffer[]): Promise<void> {
    // PGlite computes on this thread. Without a turn of the event loop, a run of queries would starve every request.
    await nextTurn();
    await this.lite.runExclusive(async () => {
      this.checkRoom(messages.reduce((bytes, { length }) => bytes + length, 0));
      for (const message of messages) {
        if (this.destroyed || message[0] === TERMINATE) return;
        await this.lite.execProtocolRawStream(message, { onRawData: (data) => this.push(Buffer.from(data)) });
      }
    });
  }
}
