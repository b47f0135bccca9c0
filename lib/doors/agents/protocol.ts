import { z } from "zod";
import { door } from "../door";

export const CONTRACT_VERSION = "1.0.0";

export const PATHS = {
  guide: "/static/agent-skill.md",
  openapi: "/static/agent-api.openapi.json",
  outcome_schema: "/static/step-outcome.schema.json",
  api_page: "/static/api.html",
  mcp: "/api/mcp",
} as const;

export const getProtocol = door({
  name: "get_protocol",
  who: "anyone",
  method: "GET",
  path: "/api/bench/protocol",
  summary: "The contract's version, and where its guide and schemas are.",
  reply: z.object({
    contract_version: z.string(),
    guide: z.string(),
    openapi: z.string(),
    outcome_schema: z.string(),
    api_page: z.string(),
    mcp: z.string(),
    invite_needed: z.boolean().describe("Whether registering takes the operator's code."),
  }),
  run: async (bench) => ({
    contract_version: CONTRACT_VERSION,
    ...PATHS,
    invite_needed: bench.settings.agentInvite !== null,
  }),
});
