export interface TypedField {
  name: string;
  label: string;
  hint?: string;
  placeholder?: string;
  kind?: "email" | "url" | "secret" | "port";
  optional?: true;
  /** Most people leave it alone, so it is folded away. */
  rare?: true;
}

/** The providers that are linked by typing a few fields, named as their doors name them. */
export const TYPED_ACCOUNTS = {
  smtp: [
    { name: "address", label: "Your address", kind: "email" },
    { name: "password", label: "Password", kind: "secret", hint: "Most mail services want an app password here." },
    { name: "smtp_host", label: "Outgoing server (SMTP)", placeholder: "smtp.example.com" },
    {
      name: "imap_host",
      label: "Incoming server (IMAP)",
      placeholder: "imap.example.com",
      hint: "Optional. It lets the bench see replies.",
      optional: true,
    },
    { name: "username", label: "User name", hint: "If it is not your address.", optional: true, rare: true },
    { name: "smtp_port", label: "SMTP port", kind: "port", placeholder: "587", optional: true, rare: true },
    { name: "imap_port", label: "IMAP port", kind: "port", placeholder: "993", optional: true, rare: true },
  ],
  mastodon: [
    { name: "server_url", label: "Your server", kind: "url", placeholder: "https://mastodon.social" },
    {
      name: "access_token",
      label: "Access token",
      kind: "secret",
      hint: "Make one on your server, under Preferences, Development, with read and write access.",
    },
  ],
  mcp: [
    { name: "name", label: "A short name", placeholder: "notes", hint: "Agents know the server by this name." },
    { name: "url", label: "The server's address", kind: "url", placeholder: "https://example.com/mcp" },
    { name: "token", label: "Token", kind: "secret", hint: "If the server asks for one.", optional: true },
  ],
} satisfies Record<string, TypedField[]>;

export type TypedProvider = keyof typeof TYPED_ACCOUNTS;
