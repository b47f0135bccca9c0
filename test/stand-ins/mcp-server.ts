// biome-ignore-all lint/correctness/noUnresolvedImports: Biome cannot follow the wildcard exports of the older SDK.
import { randomUUID } from "node:crypto";
import { Server as OldServer } from "@modelcontextprotocol/sdk/server/index.js";
import { WebStandardStreamableHTTPServerTransport as OldTransport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import { CallToolRequestSchema, ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { createMcpHandler, Server } from "@modelcontextprotocol/server";
import { startTroubledServer } from "./troubled-server";

export const ERAS = ["2026-07-28", "2025-11-25"];

export const said = (text: string, more = {}) => ({ content: [{ type: "text", text }], ...more });

const ABOUT = [{ name: "stand-in", version: "1" }, { capabilities: { tools: {} } }] as const;

/**
 * A real MCP server, from the official SDK of that era. The older one keeps sessions.
 * `tools` is `{name: {inputSchema, run(args), …}}`. `calls` is every call that reached a tool.
 */
export async function startMcpServer(tools, era = ERAS[0]) {
  const calls = [];
  const tokens = new Set<string>();
  const sessions = new Map<string, OldTransport>();

  const list = () => ({ tools: Object.entries(tools).map(([name, { run: _, ...tool }]) => ({ name, ...tool })) });
  function call({ params: { name, arguments: args } }) {
    calls.push({ name, args });
    return tools[name].run(args);
  }

  const modern = createMcpHandler(
    () => {
      const server = new Server(...ABOUT);
      server.setRequestHandler("tools/list", list);
      server.setRequestHandler("tools/call", call);
      return server;
    },
    { legacy: "reject" },
  );

  async function older(request: Request): Promise<Response> {
    if (request.method === "GET") return new Response(null, { status: 405 });
    const known = sessions.get(request.headers.get("mcp-session-id") ?? "");
    if (known) return known.handleRequest(request);
    const transport = new OldTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: (id) => void sessions.set(id, transport),
      onsessionclosed: (id) => void sessions.delete(id),
    });
    const server = new OldServer(...ABOUT);
    server.setRequestHandler(ListToolsRequestSchema, list);
    server.setRequestHandler(CallToolRequestSchema, call);
    await server.connect(transport);
    return transport.handleRequest(request);
  }

  const server = await startTroubledServer((request) => {
    if (!tokens.has(request.headers.get("authorization")?.replace("Bearer ", "") ?? ""))
      return new Response(null, { status: 401 });
    return era === ERAS[0] ? modern.fetch(request) : older(request);
  });

  return {
    ...server,
    calls,
    sessions,
    revoke: (token: string) => tokens.delete(token),
    /** The body that links it, with a token of its own. */
    fields(name: string, token = randomUUID()) {
      tokens.add(token);
      return { provider: "mcp", name, url: `${server.url}/mcp`, token };
    },
  };
}
