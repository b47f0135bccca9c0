import type { Provider } from "../carrier";

export const openai: Provider = { name: "openai", carriers: {} };
