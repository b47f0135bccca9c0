import { eq } from "drizzle-orm";
import { files } from "../../db/schema/files";
import type { Reader } from "../bench/bench";
import type { FileView } from "../deals/deal-view";

export function listFiles(reader: Reader, dealId: string): Promise<FileView[]> {
  return reader.db
    .select({ id: files.id, name: files.name, type: files.type, size: files.size })
    .from(files)
    .where(eq(files.dealId, dealId))
    .orderBy(files.at, files.id);
}
