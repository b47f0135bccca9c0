import type { Words } from "../../acts/block";
import { refuseSecretRequest } from "../../acts/content";
import { cardsIn, type Document, textIn } from "../../acts/document";
import { readWith } from "../../faults";
import { LIMITS } from "../../limits";
import { type Fault, isRefusal, type Refusal, refuse, refuseFaults } from "../../refusal";
import type { Step } from "../deal";
import { Outcome } from "../forms";
import { withoutNulls } from "./read-words";

export interface ReadOutcome {
  note: string;
  document: Document | null;
  options: string[];
  fileIds: string[];
}

const start = (text: string, most: number): string =>
  text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\uD800-\uDBFF]$/, "")}…`;

function missingFields(document: Document, fields: readonly string[]): Fault[] {
  return document.blocks.flatMap((block, at) =>
    block.type !== "cards"
      ? []
      : block.items.flatMap((card, index) =>
          fields
            .filter((field) => !Object.hasOwn(card, field) || String(card[field] ?? "").trim() === "")
            .map((field) => ({
              path: `document.blocks.${at}.items.${index}.${field}`,
              say: `Card ${index + 1} needs its ${field}.`,
            })),
        ),
  );
}

/** Holds a document to what its step promised to hand over. */
function refuseDeliverable({ terms }: Step, document: Document, fileIds: readonly string[]): Refusal | null {
  const mismatch = (say: string) => refuse("deliverable_type_mismatch", say, { path: "document.blocks" });
  switch (terms.proof) {
    case "file":
      return fileIds.length
        ? null
        : refuse("deliverable_missing", "This step promised a file. Deliver it, and put its receipt_id in file_ids.", {
            path: "file_ids",
          });
    case "link":
      return /https?:\/\/\S/.test(textIn(document))
        ? null
        : mismatch("This step promised a link. Put it in the document, starting with https://.");
    case "number":
      return /\d/.test(textIn(document))
        ? null
        : mismatch("This step promised a number. Put it in the document, in digits.");
    case "cards": {
      if (!document.blocks.some((block) => block.type === "cards"))
        return mismatch('This step promised cards. Add a block with type "cards".');
      if (cardsIn(document).length > LIMITS.itemsInStep)
        return refuse("document_invalid", `A step hands over at most ${LIMITS.itemsInStep} cards.`, {
          path: "document.blocks",
        });
      const faults = missingFields(document, terms.fields ?? []);
      return faults.length ? refuseFaults("deliverable_fields_missing", faults.slice(0, 100)) : null;
    }
    default:
      return null;
  }
}

export function readOutcome(step: Step, holds: "document" | "options" | "note", sent: Words): ReadOutcome | Refusal {
  const body = withoutNulls(sent);
  const plain = typeof body.text === "string" ? body.text.trim() : "";
  const read = readWith(Outcome, { ...body, note: body.note || (plain ? start(plain, LIMITS.note) : body.note) });
  if (isRefusal(read))
    return read.problems[0]?.path.startsWith("document") ? { ...read, code: "document_invalid" } : read;

  const { note, text, options = [], file_ids: fileIds = [] } = read;
  const document =
    read.document ??
    (text ? { title: start(step.title, LIMITS.subject), blocks: [{ type: "paragraph" as const, text }] } : null);
  if (holds === "options" && options.length === 0)
    return refuse("invalid_body", "options is missing. List what the person may choose from.", { path: "options" });
  if (holds === "document" && !document)
    return refuse("document_required", "A work step needs a document.", { path: "document" });
  const refusal =
    (holds === "document" && document ? refuseDeliverable(step, document, fileIds) : null) ??
    refuseSecretRequest(note, "note") ??
    (document && refuseSecretRequest(textIn(document), text ? "text" : "document.blocks"));
  return refusal ?? { note, document, options: [...new Set(options)], fileIds };
}
