import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startPostgres } from "../rig/postgres";
import { type PeerName, type Server, startPeer, startProduct } from "../rig/servers";
import { startSink } from "./sink";

/** A limit that is off is not counted. This one takes its locks and its writes, and never holds a letter back. */
const OUT_OF_REACH = "999999999";

export type Stage = Awaited<ReturnType<typeof setStage>>;

/** One Postgres and one sink for all contenders, each with a database of its own. */
export async function setStage() {
  const [postgres, sink] = await Promise.all([startPostgres(), startSink()]);
  const folder = mkdtempSync(join(tmpdir(), "bench-benchmark-"));
  const servers: Server[] = [];
  const kept = (server: Server) => servers[servers.push(server) - 1] ?? server;

  return {
    sink,
    database: postgres.database,
    product: async (DATABASE_URL: string, more: Record<string, string> = {}) =>
      kept(
        await startProduct({
          DATABASE_URL,
          SMTP_URL: sink.url,
          MAIL_FROM: "bench@bench.test",
          BENCH_DATA_DIR: folder,
          SEND_CAP_EMAIL: OUT_OF_REACH,
          BENCH_MAILBOX_DAILY_LIMIT: OUT_OF_REACH,
          BENCH_RATE_LIMITS: "1",
          ...more,
        }),
      ),
    peer: async (name: PeerName, database: string = name) =>
      kept(await startPeer(name, { DATABASE_URL: await postgres.database(database), SMTP_URL: sink.url })),
    async stopServers() {
      await Promise.all(servers.splice(0).map((server) => server.stop("SIGKILL")));
    },
    async strike() {
      await this.stopServers();
      sink.stop();
      await postgres.stop();
      rmSync(folder, { recursive: true });
    },
  };
}
