import type { Tool } from "@modelcontextprotocol/client";
import { z } from "zod";
import { standAlone } from "../../core/acts/tools/stand-alone";
import { isRefusal, type Refusal, refuse } from "../../core/refusal";
import { plural } from "../../core/text";
import type { Settings } from "../../platform/settings/settings";
import type { Checked, ConsentRedirect } from "../provider";
import { BearerToken, refuseAddress, ServerUrl } from "../typed-server";
import { type McpSecrets, openSession, statusOf } from "./session";
import { beginSignIn, redeemCode } from "./sign-in";
import { storable } from "./storable";
import { sortConnectError } from "./tool-transport";

const MOST_TOOLS = 500;
const MOST_DESCRIPTION = 2000;
const LIST_MS = 30_000;
const TOOL_NAME = /^[\w./-]{1,128}$/;

export const McpFields = z.object({
  name: z
    .string()
    .trim()
    .regex(/^[\w.-]{1,64}$/, "Use up to 64 letters, digits and dashes, with no spaces."),
  url: ServerUrl,
  token: BearerToken.nullish(),
});

async function listTools(settings: Settings, secrets: McpSecrets): Promise<Tool[]> {
  const { client, close } = await openSession(settings, secrets);
  return (await client.listTools(undefined, { signal: AbortSignal.timeout(LIST_MS) }).finally(close)).tools;
}

function refuseLink(error: unknown): Refusal {
  const path = [401, 403].includes(statusOf(error) ?? 0) ? "token" : "url";
  return refuse("invalid_body", sortConnectError(error).reason, { path });
}

/** A tool whose schema cannot be had whole is left out, so that it is never offered as an empty form. */
function usable(listed: Tool[], server: string, token: string): NonNullable<Checked["tools"]> {
  const entries = listed.slice(0, MOST_TOOLS).flatMap(({ name, description = "", inputSchema }) => {
    const schema = TOOL_NAME.test(name) && standAlone(storable(inputSchema, token));
    const about = storable(description.slice(0, MOST_DESCRIPTION), token);
    return schema ? [[`mcp:${server}/${name}`, { description: about, schema }]] : [];
  });
  return Object.fromEntries(entries);
}

const NO_SIGN_IN = refuse("invalid_body", "The server has no sign-in that the bench can use. Give it a token.", {
  path: "token",
});

/** Lists the server's tools, and calls none. */
export async function checkMcpServer(
  typed: unknown,
  settings: Settings,
): Promise<Checked<McpSecrets> | ConsentRedirect | Refusal> {
  const { name, url, token } = typed as z.infer<typeof McpFields>;
  const secrets = { url, token: token ?? "" };
  const listed =
    (await refuseAddress(settings, new URL(url), "url")) ?? (await listTools(settings, secrets).catch(refuseLink));
  if (!isRefusal(listed)) return accountOf(name, secrets, listed);
  const wantsSignIn = !token && listed.problems[0]?.path === "token";
  return wantsSignIn ? beginSignIn(settings, name, url).catch(() => NO_SIGN_IN) : listed;
}

export async function finishSignIn(settings: Settings, code: string, verifier: string, issuer?: string) {
  const { name, secrets } = await redeemCode(settings, code, verifier, issuer);
  const account = accountOf(name, secrets, await listTools(settings, secrets));
  if (isRefusal(account)) throw new Error(account.message);
  return account;
}

function accountOf(name: string, secrets: McpSecrets, listed: Tool[]): Checked<McpSecrets> | Refusal {
  const tools = usable(listed, name, secrets.token);
  const leftOut = listed.length - Object.keys(tools).length;
  if (leftOut === listed.length)
    return refuse("invalid_body", "The server has no tool that the bench can use.", { path: "url" });
  return {
    identity: name,
    // An approval names this label, so the same name on another host sends what was approved back to the person.
    label: `${name} (${new URL(secrets.url).host})`,
    secrets,
    channels: [`mcp:${name}`],
    seesReplies: false,
    caveat: leftOut > 0 ? `The bench cannot use ${plural(leftOut, "tool")} of its ${listed.length}.` : undefined,
    tools,
  };
}
