import type { Provider } from "../carrier";

export const mcp: Provider = { name: "mcp", carriers: {} };
