import type { Provider } from "../carrier";

export const twilio: Provider = { name: "twilio", carriers: {} };
