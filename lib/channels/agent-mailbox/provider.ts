import type { Provider } from "../carrier";

export const agentMailbox: Provider = { name: "agent_mailbox", carriers: {} };
