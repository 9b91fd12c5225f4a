// Opens the ZIP archive that an .xlsx workbook is.

import { limits, requireFileSize, requireTableSize } from "../limits.ts";
import { failFormat } from "./formats.ts";

const otherFormats = { "content.xml": "OpenDocument", "word/document.xml": "Word", "xl/workbook.bin": "xlsb" };

/** A sheet is read as a full rectangle, however few of its cells are filled. */
function requireSheetSize(xml: Uint8Array): void {
  const start = new TextDecoder().decode(xml.subarray(0, 4096));
  const [, letters = "", rows = 0] = /dimension ref="[A-Z]+\d+:([A-Z]+)(\d+)"/.exec(start) ?? [];
  const columns = [...letters].reduce((count, letter) => 26 * count + letter.charCodeAt(0) - 64, 0);
  requireTableSize(Number(rows), columns);
}

/**
 * The workbook's XML, checked for size and stored uncompressed. The workbook reader would inflate it without a limit,
 * and in workers of its own, which Node and pages that forbid `blob:` cannot start.
 */
export async function inflateWorkbook(bytes: Uint8Array): Promise<ArrayBuffer> {
  const { unzipSync, zipSync } = await import("fflate");
  let size = 0;
  const names: string[] = [];
  const files = unzipSync(bytes, {
    filter({ name, originalSize }) {
      names.push(name);
      if (!/\.(?:xml|rels)$/.test(name)) return false;
      size += originalSize;
      requireFileSize(size, limits.unpackedWorkbookBytes);
      return true;
    },
  });
  if (!names.includes("xl/workbook.xml")) {
    failFormat(Object.entries(otherFormats).find(([name]) => names.includes(name))?.[1] ?? "ZIP");
  }
  Object.values(files).forEach(requireSheetSize);
  return zipSync(files, { level: 0 }).buffer as ArrayBuffer;
}
