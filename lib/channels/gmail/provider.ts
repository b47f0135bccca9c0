import type { Provider } from "../carrier";

export const gmail: Provider = { name: "gmail", carriers: {} };
