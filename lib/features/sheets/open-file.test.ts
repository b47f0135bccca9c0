import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { openFile } from "./open-file";

const LONG = `Name,Email\n${"Ana,ana@friends.test\n".repeat(5000)}${"Zoë Muñoz,zoe@friends.test\n".repeat(5000)}`;

test.each([
  ["utf-8", false],
  ["utf-8", true],
  ["windows-1252", false],
  ["utf-16le", true],
  ["utf-16le", false],
  ["utf-16be", true],
])("a long file in %s (with a mark: %s) keeps accents that come late", async (encoding, addBOM) => {
  expect((await openFile(iconv.encode(LONG, encoding, { addBOM }))) === LONG).toBe(true);
});
