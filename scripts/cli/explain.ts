import { Outage } from "../../lib/platform/errors/is-outage";
import { OperatorError } from "../../lib/platform/errors/operator-error";

/** One sentence for a failure that the operator can put right. Null for a fault of ours, whose stack is wanted. */
export function explain(error: unknown): string | null {
  if (!(error instanceof Error)) return null;
  if (error instanceof OperatorError || error instanceof Outage) return error.message;
  if ("syscall" in error) return `The system refused: ${error.message}.`;
  if ("severity" in error) return `The database refused: ${error.message}. \`the-bench doctor\` may say more.`;
  return explain(error.cause);
}
