import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import type { Body } from "../support/client";

export interface Asked {
  authorization: string | undefined;
  model: string;
  messages: Body[];
  tools: { name: string; description: string; parameters: Body }[];
}

/** Plain text, or tool calls. Arguments that are a string go as they are, so that they can be broken. */
type Said = string | { name: string; args: object | string }[];

/** Like OpenAI's own server, it refuses a conversation in which a tool call has no answer. */
function hasUnansweredCall(messages: Body[]): boolean {
  const answered = new Set(messages.map((message) => message.tool_call_id));
  return messages.some((message) => message.tool_calls?.some(({ id }: Body) => !answered.has(id)));
}

/** An OpenAI-compatible `/v1/chat/completions` on loopback, whose mind is the test's. */
export async function startChatModel(think: (asked: Asked) => Said | Promise<Said>) {
  const heard: Asked[] = [];
  let calls = 0;

  const server = createServer(async (request, response) => {
    const answer = (status: number, body: object) =>
      response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
    const { model, messages, tools } = (await json(request)) as Body;
    if (request.url !== "/v1/chat/completions" || hasUnansweredCall(messages)) {
      return answer(400, { error: { message: "Bad request", type: "invalid_request_error" } });
    }
    const { authorization } = request.headers;
    const asked = { authorization, model, messages, tools: tools.map((tool: Body) => tool.function) };
    heard.push(asked);

    const said = await think(asked);
    const message =
      typeof said === "string"
        ? { content: said }
        : {
            content: null,
            tool_calls: said.map(({ name, args }) => ({
              id: `call_${++calls}`,
              type: "function",
              function: { name, arguments: typeof args === "string" ? args : JSON.stringify(args) },
            })),
          };
    answer(200, {
      object: "chat.completion",
      model,
      choices: [{ index: 0, message: { role: "assistant", ...message } }],
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    heard,
    stop: () => server.close().closeAllConnections(),
  };
}
