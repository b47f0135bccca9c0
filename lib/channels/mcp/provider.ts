import type { Provider } from "../carrier";
import { checkMcpServer, McpFields } from "./link";
import type { McpSecrets } from "./session";
import { toolCarrier } from "./tool-carrier";

export const mcp: Provider<McpSecrets> = {
  name: "mcp",
  link: { fields: McpFields, check: checkMcpServer },
  carriers: { calls: toolCarrier },
};
