import { isUtf8 } from "node:buffer";
import { randomUUID } from "node:crypto";
import { count, eq, sql, sum } from "drizzle-orm";
import { fileTypeFromBuffer } from "file-type";
import { files } from "../../../db/schema/files";
import { sha256 } from "../../core/hash";
import { LIMITS } from "../../core/limits";
import { type Refusal, refuse } from "../../core/refusal";
import type { Tx } from "../../platform/bench";

interface NewFile extends Pick<typeof files.$inferInsert, "dealId" | "author" | "shared"> {
  upload: { name: string; bytes: Buffer };
}

export interface FileReceipt {
  receipt_id: string;
  sha256: string;
  sniffed_type: string;
}

const AT_FILE = { path: "file" };
const megabytes = (bytes: number) => `${bytes / 1024 / 1024} MB`;

/** By its signature. Most text has none, HTML included, and comes out as plain text. */
async function sniff(bytes: Buffer): Promise<string> {
  const known = await fileTypeFromBuffer(bytes).catch(() => undefined);
  return known?.mime ?? (isUtf8(bytes) && !bytes.includes(0) ? "text/plain" : "application/octet-stream");
}

/** A name is shown on cards and becomes an attachment's, so it keeps no folder and no hidden character. */
export function fileName(given: string): string {
  const name = (given.split(/[/\\]/).at(-1) ?? "").replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, "").trim();
  return [...name].slice(-200).join("") || "file";
}

/** The caller holds the person's lock, so two uploads cannot both squeeze under the deal's limit. */
export async function storeFile(tx: Tx, { upload, ...whose }: NewFile): Promise<FileReceipt | Refusal> {
  const { bytes } = upload;
  if (bytes.length === 0) return refuse("invalid_body", "The file is empty.", AT_FILE);
  if (bytes.length > LIMITS.fileBytes) {
    return refuse("too_large", `A file may be at most ${megabytes(LIMITS.fileBytes)}.`, AT_FILE);
  }
  const [stored] = await tx.db
    .select({ bytes: sum(files.size), agents: count(sql`case when ${files.author} = 'agent' then 1 end`) })
    .from(files)
    .where(eq(files.dealId, whose.dealId));
  if (Number(stored?.bytes) + bytes.length > LIMITS.dealFileBytes) {
    return refuse("too_large", `A deal's files may come to at most ${megabytes(LIMITS.dealFileBytes)}.`, AT_FILE);
  }
  if (whose.author === "agent" && Number(stored?.agents) >= LIMITS.agentFiles) {
    return refuse(
      "too_large",
      `A deal takes ${LIMITS.agentFiles} files from its agent, and you have sent those.`,
      AT_FILE,
    );
  }

  const file = { id: randomUUID(), name: fileName(upload.name), type: await sniff(bytes), sha256: sha256(bytes) };
  await tx.db
    .insert(files)
    .values({ ...file, ...whose, size: bytes.length, content: bytes, at: new Date(tx.bench.now()) });
  return { receipt_id: file.id, sha256: file.sha256, sniffed_type: file.type };
}
