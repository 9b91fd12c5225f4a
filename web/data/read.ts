import { failType } from "../lib/errors.ts";
import { readerFor } from "./formats/formats.ts";
import { parseTable } from "./formats/text.ts";
import { requireFileSize } from "./limits.ts";
import { checkOptions, readRules } from "./options.ts";
import type { ReadOptions, Source, Table } from "./types.ts";

async function toBytes(source: Exclude<Source, string>): Promise<Uint8Array> {
  if (ArrayBuffer.isView(source)) return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  if (source instanceof ArrayBuffer) return new Uint8Array(source);
  if (typeof source?.arrayBuffer !== "function") failType("invalid-data", "source", "text, bytes or a Blob", source);
  requireFileSize(source.size);
  return new Uint8Array(await source.arrayBuffer());
}

/** Reads a table in any format that it knows, and gives each column a role. A string is content, not a path. */
export async function readTable(source: Source, options: ReadOptions = {}): Promise<Table> {
  if (typeof source === "string") return parseTable(source, options);
  checkOptions(options, readRules);
  const bytes = await toBytes(source);
  const named = { ...options, name: options.name ?? (source as Partial<File>).name };
  requireFileSize(bytes.length);
  return readerFor(bytes)(bytes, named);
}
