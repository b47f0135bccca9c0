import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { checkValues } from "../../lib/platform/settings/check-values";
import { PROVIDERS } from "../../scripts/herald/model/language-model";
import { modelWriters } from "../../scripts/herald/model/model-writer";

const PITCH = { pitch_title: "A poem" };
const NAME = "file_proposal_1";

/** One tool call and 100 tokens, in each provider's own words, by the path that it is asked at. */
const ANSWERS = {
  "/v1/messages": {
    type: "message",
    content: [{ type: "tool_use", id: "toolu_1", name: NAME, input: PITCH }],
    stop_reason: "tool_use",
    usage: { input_tokens: 90, output_tokens: 10 },
  },
  "/v1/responses": {
    id: "resp_1",
    created_at: 1,
    output: [{ type: "function_call", id: "fc_1", call_id: "call_1", name: NAME, arguments: JSON.stringify(PITCH) }],
    usage: { input_tokens: 90, output_tokens: 10 },
  },
  "/v1beta/models/m-1:generateContent": {
    candidates: [
      { content: { role: "model", parts: [{ functionCall: { name: NAME, args: PITCH } }] }, finishReason: "STOP" },
    ],
    usageMetadata: { promptTokenCount: 90, candidatesTokenCount: 10, totalTokenCount: 100 },
  },
  "/v1/chat/completions": {
    choices: [{ message: { tool_calls: [{ id: "1", function: { name: NAME, arguments: JSON.stringify(PITCH) } }] } }],
    usage: { prompt_tokens: 90, completion_tokens: 10, total_tokens: 100 },
  },
};

const heard = [];
const server = createServer(async (request, response) => {
  heard.push({ headers: request.headers, body: JSON.stringify(await json(request)) });
  response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(ANSWERS[request.url]));
});
await once(server.listen(0, "127.0.0.1"), "listening");
const dataDir = mkdtempSync(join(tmpdir(), "herald-"));
afterEach(() => vi.unstubAllGlobals());
afterAll(() => {
  server.close();
  rmSync(dataDir, { recursive: true });
});

/** Herald, started afresh, whose every call comes to the stand-in. Gives the hosts that he meant to call. */
async function propose(model, wantId) {
  const [hosts, filed, realFetch] = [[], [], fetch];
  vi.stubGlobal("fetch", (address, request) => {
    const { host, pathname } = new URL(address);
    hosts.push(host);
    return realFetch(`http://127.0.0.1:${server.address().port}${pathname}`, request);
  });
  const writerFor = await modelWriters(
    { url: null, key: "model key", ...model },
    dataDir,
    new AbortController().signal,
  );
  const call = { action: "file_proposal", template: {}, schema: { properties: { pitch_title: { type: "string" } } } };
  try {
    await writerFor(wantId).propose({ want: "A poem for Ana", call }, async (_, body) => ({
      ok: filed.push(body) > 0,
    }));
  } finally {
    vi.unstubAllGlobals();
  }
  return { hosts, filed };
}

test.each([
  ["anthropic/m-1", "api.anthropic.com", { "x-api-key": "model key" }],
  ["openai/m-1", "api.openai.com", { authorization: "Bearer model key" }],
  ["google/m-1", "generativelanguage.googleapis.com", { "x-goog-api-key": "model key" }],
  ["ollama/m-1", "127.0.0.1:11434", {}],
])("%s is asked at its own address, and stopped at the cap even across a restart", async (name, host, headers) => {
  const model = { name, dealTokens: 200 };
  expect(await propose(model, name)).toEqual({ hosts: [host], filed: [PITCH] });
  expect(heard.at(-1)).toMatchObject({ headers, body: expect.stringContaining("A poem for Ana") });

  await propose(model, name);
  await expect(propose(model, name)).rejects.toThrow("what the operator lets me spend");
  expect((await propose(model, `another-${name}`)).filed).toEqual([PITCH]);
});

test("with an endpoint of its own, a name with a slash is only a name", async () => {
  const { hosts } = await propose({ name: "anthropic/m-1", url: "https://models.test/v1" }, "want");
  expect([hosts, JSON.parse(heard.at(-1).body).model]).toEqual([["models.test"], "anthropic/m-1"]);
});

// Neither may import the other, so each has its own list.
test("the settings take just the model providers that Herald knows", () => {
  const known = Object.keys(PROVIDERS);
  for (const name of known) expect(checkValues({ HERALD_MODEL: `${name}/small` }).HERALD_MODEL).toBe(`${name}/small`);
  const listed = known.map((name) => `${name}/`).join("(?:,| or) ");
  expect(() => checkValues({ HERALD_MODEL: "other/small" })).toThrow(new RegExp(`must begin with ${listed}, unless`));
});
