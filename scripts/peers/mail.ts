import { createTransport } from "nodemailer";
import type { Letter } from "./engine";

// As many connections as the bench keeps to one server.
const transport = createTransport({
  url: process.env.SMTP_URL,
  pool: true,
  maxConnections: 10,
  maxMessages: Number.POSITIVE_INFINITY,
});

export async function sendLetter(letter: Letter): Promise<string> {
  return (await transport.sendMail({ from: "peer@bench.test", ...letter })).messageId;
}
