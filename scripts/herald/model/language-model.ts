import type { LanguageModel } from "ai";

export interface Model {
  /** `provider/name`, or the bare name at `url`. */
  name: string;
  /** An OpenAI-compatible base address, such as one that ends in `/v1`. */
  url: string | null;
  /** With none, a provider's SDK reads its usual variable. A `url` is never sent one of those. */
  key: string | null;
  /** The most tokens that he may spend on one job. */
  dealTokens?: number | null;
}

async function compatible(baseURL: string, name: string, apiKey?: string): Promise<LanguageModel> {
  const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
  return createOpenAICompatible({ name: "compatible", baseURL, apiKey })(name);
}

/** Each is loaded only if it is named, since most benches run with none. */
export const PROVIDERS: Record<string, (name: string, apiKey?: string) => Promise<LanguageModel>> = {
  anthropic: async (name, apiKey) => (await import("@ai-sdk/anthropic")).createAnthropic({ apiKey })(name),
  openai: async (name, apiKey) => (await import("@ai-sdk/openai")).createOpenAI({ apiKey })(name),
  google: async (name, apiKey) => (await import("@ai-sdk/google")).createGoogleGenerativeAI({ apiKey })(name),
  ollama: (name) => compatible("http://127.0.0.1:11434/v1", name),
};

const partsOf = (name: string) => /^([a-z]+)\/(.+)$/.exec(name)?.slice(1) ?? [];

export const namesProvider = (name: string): boolean => Object.hasOwn(PROVIDERS, partsOf(name)[0] ?? "");

export async function languageModel({ name, url, key }: Model): Promise<LanguageModel> {
  if (url) return compatible(url, name, key ?? undefined);
  const [provider = "", model = ""] = partsOf(name);
  const open = namesProvider(name) && PROVIDERS[provider];
  if (!open) throw new Error(`${name} names none of these providers: ${Object.keys(PROVIDERS).join(", ")}.`);
  return open(model, key ?? undefined);
}
