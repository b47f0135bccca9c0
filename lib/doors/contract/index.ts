import { PATHS } from "../agents/protocol";
import { type Door, door } from "../door";
import { AGENT_DOORS, bodySchemaOf } from "./agent-doors";
import { apiPageDoors } from "./api-page";
import { guide } from "./guide";
import { openApi } from "./openapi";

function outcomeSchema(): object {
  const outcomes = AGENT_DOORS.find(({ name }) => name === "submit_step_outcome");
  if (!outcomes) throw new Error("No door takes an outcome.");
  return {
    $schema: "https://json-schema.org/draft/2020-12/schema",
    title: "A step's outcome",
    ...bodySchemaOf(outcomes),
  };
}

/** A document that follows from the table and the bench's address, so it is written once. */
function published(name: string, path: string, type: string, write: (url: string) => string): Door {
  const texts = new Map<string, string>();
  return door({
    name,
    who: "anyone",
    method: "GET",
    path,
    summary: "Part of the contract with agents.",
    async run({ settings: { url } }) {
      if (!texts.has(url)) texts.set(url, write(url));
      return new Response(texts.get(url), {
        headers: {
          "content-type": `${type}; charset=utf-8`,
          "cache-control": "no-cache",
          "access-control-allow-origin": "*",
        },
      });
    },
  });
}

/** These describe the table, so they stand beside it. */
export const contractDoors: Door[] = [
  published("get_openapi", PATHS.openapi, "application/json", () => JSON.stringify(openApi())),
  published("get_outcome_schema", PATHS.outcome_schema, "application/json", () => JSON.stringify(outcomeSchema())),
  published("get_guide", PATHS.guide, "text/markdown", guide),
  ...apiPageDoors,
];
