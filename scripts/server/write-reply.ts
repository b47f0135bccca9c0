import type { ServerResponse } from "node:http";

/** For the few short replies that do not go through Next. */
export async function writeReply(response: ServerResponse, reply: Response): Promise<void> {
  response.writeHead(reply.status, Object.fromEntries(reply.headers)).end(await reply.text());
}
