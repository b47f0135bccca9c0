import type { Provider } from "../carrier";

export const mastodon: Provider = { name: "mastodon", carriers: {} };
