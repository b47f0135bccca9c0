import { z } from "zod";
import type { Block, Channel } from "./block";

export const toolCall: Block = {
  kind: "calls",
  needs: (tool) => [tool.split("/")[0] as Channel],
  address: null,
  verb: "done",
  noun: "tool call",
  needsToolSchema: true,
  form: ({ tool }) => ({
    schema: z.object({ tool: z.literal(tool), args: z.record(z.string(), z.unknown()) }),
    blanks: { tool, args: {} },
  }),
  prose: [],
};
