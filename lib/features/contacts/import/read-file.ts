import { LIMITS } from "../../../core/limits";
import { isRefusal, type Refusal } from "../../../core/refusal";
import { inTurns } from "../../../platform/in-slices";
import { openFile } from "../../sheets/open-file";
import { readTable } from "../../sheets/read-table";
import { type Entry, type Remark, readEntry, TOO_MANY } from "./entry";
import { isVcard, readVcards } from "./read-vcards";
import { entriesOf } from "./table-entries";

export interface ReadFile {
  /** Those with at least one address or number that can be used. */
  entries: Entry[];
  unusable: Remark[];
  /** Values that could not be read, of contacts that could. */
  dropped: Remark[];
}

const limits = { rows: LIMITS.importContacts, tooMany: TOO_MANY, unpackedBytes: 5 * LIMITS.importBytes };

async function readEntries(bytes: Buffer, country: string | null, sheet?: string): Promise<Entry[] | Refusal> {
  const file = await openFile(bytes);
  if (isRefusal(file)) return file;
  if (typeof file === "string" && isVcard(file)) return readVcards(file);
  const table = await readTable(file, { limits, country, sheet });
  return isRefusal(table) ? table : entriesOf(table);
}

/** The contacts in a vCard, CSV or `.xlsx` file. */
export async function readContactsFile(
  bytes: Buffer,
  country: string | null,
  sheet?: string,
): Promise<ReadFile | Refusal> {
  const raw = await readEntries(bytes, country, sheet);
  if (isRefusal(raw)) return raw;

  const file: ReadFile = { entries: [], unusable: [], dropped: [] };
  await inTurns(raw, (found) => {
    const { entry, dropped } = readEntry(found, country);
    const remark = (reason: string) => ({ at: entry.at, name: entry.name, reason });
    const why = dropped.slice(0, 5).join(" ");
    if (entry.fault || entry.emails.length + entry.phones.length === 0) {
      file.unusable.push(remark(entry.fault ?? (why || "It has no email address or phone number.")));
      return;
    }
    file.entries.push(entry);
    if (why) file.dropped.push(remark(why));
  });
  return file;
}
