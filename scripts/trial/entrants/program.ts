import { spawn } from "node:child_process";
import { once } from "node:events";
import { OperatorError } from "../../../lib/platform/errors/operator-error";
import type { Running } from "../stage/watch";
import type { Entrant } from "./entrant";
import { register } from "./register";

const MOST_PRINTED_MB = 10;
const KEPT_BYTES = 4000;

async function startProgram([command = "", ...args]: string[], env: Record<string, string>): Promise<Running> {
  // A process group of its own, so that whatever it starts can be ended with it.
  const child = spawn(command, args, {
    env: { ...process.env, ...env },
    stdio: ["ignore", "pipe", "pipe"],
    detached: true,
  });
  await once(child, "spawn").catch(({ code }: NodeJS.ErrnoException) => {
    throw new OperatorError(`${command} cannot be run: ${code === "ENOENT" ? "there is no such program" : code}.`);
  });
  let ending: ReturnType<Running["ending"]> = null;
  let [printed, tail] = [0, Buffer.alloc(0)];

  function kill(): void {
    try {
      process.kill(-Number(child.pid), "SIGKILL");
    } catch {
      // The whole group has ended already.
    }
  }
  process.once("exit", kill);

  const exited = once(child, "exit").then(([code, signal]) => {
    const how = signal ? `was killed by ${signal}` : code ? `crashed with exit code ${code}` : "ended";
    ending ??= { says: `The program ${how}`, isClean: code === 0 };
  });
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (chunk: Buffer) => {
      tail = Buffer.concat([tail, chunk]).subarray(-KEPT_BYTES);
      printed += chunk.length;
      if (printed <= MOST_PRINTED_MB * 2 ** 20) return;
      ending ??= { says: `The program printed more than ${MOST_PRINTED_MB} MB, and was stopped`, isClean: false };
      kill();
    });
  }

  return {
    ending: () => ending,
    async stop() {
      kill();
      process.off("exit", kill);
      await exited;
      child.stdout.destroy();
      child.stderr.destroy();
      return tail.toString();
    },
  };
}

/** Any program. It is started afresh for each job, so that one job's crash is not the next one's. */
export const program = (command: string[]): Entrant => ({
  name: command.join(" "),
  async enter({ url }) {
    const token = await register(url);
    return () => startProgram(command, { BENCH_URL: url, BENCH_TOKEN: token });
  },
});
