import type { Json } from "@/lib/acts/block";
import type { Document } from "@/lib/acts/document";
import { DocumentBody } from "./document";
import { Prose } from "./linked";
import { type FaceProps, From, Paper, Passage, wordsOf } from "./parts";
import { Fact, Value } from "./values";

/** `mcp:notes/add_note` is the tool `add_note`. */
export const toolName = (tool: string): string => tool.slice(tool.indexOf("/") + 1);

export function ToolFace({ card }: FaceProps) {
  const { tool, args } = wordsOf<{ tool: string; args: Json }>(card);
  const head = (
    <>
      <From card={card} label="On" />
      <Fact label="Tool">
        <span className="font-semibold">{toolName(tool)}</span>
      </Fact>
    </>
  );
  return (
    <Paper card={card} head={head}>
      <Passage label="It is given">
        <Value of={args} />
      </Passage>
    </Paper>
  );
}

export function WorkFace({ card }: FaceProps) {
  const { note, document } = wordsOf<{ note: string; document: Document }>(card);
  return (
    <>
      <Prose text={note} className="text-soft" />
      <Paper card={card}>
        <DocumentBody document={document} />
      </Paper>
    </>
  );
}
