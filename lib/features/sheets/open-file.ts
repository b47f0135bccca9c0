import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";
import { chardet } from "jschardet";
import { type Refusal, refuse } from "../../core/refusal";
import { inTurns, piecesOf } from "../../platform/in-slices";

const ENCODINGS = ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "windows-1252"];
const START_BYTES = 64 * 1024;
const UTF8_MARK = Buffer.from("\uFEFF");

export const NOT_A_TABLE = refuse(
  "invalid_body",
  "This kind of file cannot be read. In your spreadsheet choose Save As, then .xlsx or CSV, with no password.",
);

/** Telling an encoding takes about 50 ms a megabyte, so only the file's start is judged. */
function encodingOf(bytes: Buffer): string | null {
  const { encoding } = chardet.detect(bytes.subarray(0, START_BYTES), { includeEncodings: ENCODINGS });
  if (!encoding || /^utf-16/i.test(encoding) || bytes.length <= START_BYTES) return encoding;
  // The first accent may come long after it.
  return isUtf8(bytes) || bytes.subarray(0, 3).equals(UTF8_MARK) ? "utf-8" : "windows-1252";
}

async function decode(bytes: Buffer, encoding: string): Promise<string> {
  const decoder = iconv.getDecoder(encoding);
  const texts: string[] = [];
  await inTurns(piecesOf(bytes), (piece) => texts.push(decoder.write(piece)));
  return texts.join("") + (decoder.end() ?? "");
}

/** A text, or the bytes of a workbook. Its content tells which, since phones and browsers name a file's type at random. */
export async function openFile(bytes: Buffer): Promise<string | Buffer | Refusal> {
  if (bytes.toString("latin1", 0, 4) === "PK\x03\x04") return bytes;
  const encoding = encodingOf(bytes);
  const text = encoding && (await decode(bytes, encoding));
  if (text === null || text.slice(0, 20).includes("\0")) return NOT_A_TABLE;
  return text.trim() ? text : refuse("invalid_body", "The file is empty.");
}
