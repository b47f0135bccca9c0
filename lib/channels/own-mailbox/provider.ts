import type { Provider } from "../carrier";

export const ownMailbox: Provider = { name: "smtp", carriers: {} };
