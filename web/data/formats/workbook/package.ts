// The ZIP archive of XML parts that an .xlsx or .ods workbook is. A part is parsed as it inflates, and never held whole.
import { type FileEntry, Uint8ArrayReader, ZipReader } from "@zip.js/zip.js/lib/zip-core-custom.js";
import { decode, Parser } from "saxen";
import { limits, requireUnpackedSize } from "../../limits.ts";

export type Attributes = Record<string, string | undefined>;

/** Elements go by their names as written, with any prefix. Attributes are parsed only when asked for. */
export interface Visitor {
  open(name: string, attributes: () => Attributes): void;
  close?(name: string): void;
  text?(text: string): void;
}

export interface Package {
  has(path: string): boolean;
  walk(path: string, visitor: Visitor): Promise<void>;
}

/** Attribute values come with their entities still in them. The parser's own decoder stops at 16 bits. */
export function decodeEntities(text = ""): string {
  if (!text.includes("&")) return text;
  return text.replace(/&(#?)(\w+);/g, (entity, isCode, name) =>
    isCode ? String.fromCodePoint(Number(`0${name}`)) : decode(entity),
  );
}

const normal = (path: string): string => path.replaceAll("\\", "/").replace(/^\//, "").toLowerCase();

async function walkEntry(entry: FileEntry, visitor: Visitor): Promise<void> {
  const parser = new Parser()
    .on("openTag", visitor.open)
    .on("closeTag", (name) => visitor.close?.(name))
    .on("text", (text) => visitor.text?.(decodeEntities(text)))
    .on("cdata", (text) => visitor.text?.(text));
  const decoder = new TextDecoder();
  const write = (bytes: Uint8Array) => void parser.write(decoder.decode(bytes, { stream: true }));
  await entry.getData(new WritableStream({ write }), { checkCrc32: true, useWebWorkers: false });
  parser.end();
}

export async function openPackage(bytes: Uint8Array): Promise<Package> {
  const entries = await new ZipReader(new Uint8ArrayReader(bytes)).getEntries();
  const files = new Map(entries.flatMap((entry) => (entry.directory ? [] : [[normal(entry.filename), entry]])));
  let size = 0;
  return {
    has: (path) => files.has(normal(path)),
    async walk(path, visitor) {
      const entry = files.get(normal(path));
      if (!entry) throw new Error(`${path} is missing`);
      // The library refuses a part that outgrows its declared size.
      size += entry.uncompressedSize;
      requireUnpackedSize(size, limits.unpackedWorkbookBytes);
      await walkEntry(entry, visitor);
    },
  };
}
