import { once } from "node:events";
import { type AddressInfo, createServer, type Socket } from "node:net";
import { createInterface } from "node:readline";

/** The points of an SMTP conversation. `body` is the first line of the message, and `dot` its end. */
export type Point = "greeting" | "ehlo" | "auth" | "mail" | "rcpt" | "data" | "body" | "dot";

/** A reply line, or trouble. Nothing at all is the usual reply. */
export type Answer = `${number}${string}` | "drop" | "hang" | undefined;
export type Script = (point: Point, said: string) => Answer | Promise<Answer>;

const USUAL: Record<Point, string> = {
  greeting: "220 scripted.test",
  ehlo: "250-scripted.test\r\n250 AUTH PLAIN",
  auth: "235 Welcome",
  mail: "250 Sender noted",
  rcpt: "250 Recipient noted",
  data: "354 Let us have it",
  body: "",
  dot: "250 Kept",
};

export type ScriptedSmtp = Awaited<ReturnType<typeof startScriptedSmtp>>;

/** A mail server that does at each point what its `script` says. `kept` is every whole message that it did not refuse. */
export async function startScriptedSmtp() {
  const sockets = new Set<Socket>();
  const kept: { sender: string; recipients: string[]; raw: string }[] = [];

  async function converse(socket: Socket): Promise<void> {
    let mail = { sender: "", recipients: [] as string[], raw: "" };
    let inBody = false;

    async function at(point: Point, said = ""): Promise<string> {
      const answer = (await smtp.script(point, said)) ?? USUAL[point];
      if (point === "dot" && !/^[45]/.test(answer)) kept.push(mail);
      if (answer === "drop") socket.destroy();
      else if (answer && answer !== "hang") socket.write(`${answer}\r\n`);
      return answer;
    }

    const lines = createInterface({ input: socket, crlfDelay: Number.POSITIVE_INFINITY })[Symbol.asyncIterator]();
    await at("greeting");
    for await (const line of lines) {
      const verb = line.slice(0, 4).toLowerCase();
      const address = line.match(/<(.*)>/)?.[1] ?? "";
      if (inBody && line === ".") {
        inBody = false;
        await at("dot", mail.raw);
      } else if (inBody) {
        if (!mail.raw && (await at("body")) === "drop") return;
        mail.raw += `${line.replace(/^\./, "")}\r\n`;
      } else if (verb === "mail") {
        mail = { sender: address, recipients: [], raw: "" };
        await at("mail", address);
      } else if (verb === "rcpt") {
        if ((await at("rcpt", address)).startsWith("2")) mail.recipients.push(address);
      } else if (verb === "data") inBody = (await at("data")).startsWith("3");
      else if (verb === "ehlo" || verb === "auth") await at(verb, line);
      else socket.end("221 Goodbye\r\n");
    }
  }

  const server = createServer({ noDelay: true }, (socket) => {
    smtp.connections++;
    sockets.add(socket.on("error", () => {}).on("close", () => sockets.delete(socket)));
    converse(socket).catch(() => socket.destroy());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;

  const smtp = {
    port,
    url: `smtp://bench:secret@127.0.0.1:${port}`,
    script: (() => undefined) as Script,
    connections: 0,
    kept,
    to: (address: string) => kept.filter(({ recipients }) => recipients.includes(address)),
    dropAll() {
      for (const socket of sockets) socket.destroy();
    },
    stop() {
      server.close();
      smtp.dropAll();
    },
  };
  return smtp;
}
