// The formats, each told by its first bytes and never by its name. A reader's code and libraries load on first use.
import type { ReadOptions, Table } from "../types.ts";
import { inflate } from "./bytes.ts";
import { decodePieces } from "./decode.ts";
import { findEncoding } from "./encoding.ts";
import { failArchive, failDamaged, failFormat, failNewMat, failOldWorkbook } from "./refusals.ts";
import { readText } from "./text.ts";

type Reader = (bytes: Uint8Array, options: ReadOptions) => Promise<Table>;

async function readEncoded(bytes: Uint8Array, options: ReadOptions): Promise<Table> {
  const { encoding, doubts } = options.encoding
    ? { encoding: options.encoding, doubts: [] }
    : await findEncoding(bytes, options.locale);
  const table = readText({ pieces: decodePieces(bytes, encoding), length: bytes.length, encoding }, options);
  return { ...table, doubts: [...doubts, ...table.doubts] };
}

async function readGzipped(bytes: Uint8Array, options: ReadOptions): Promise<Table> {
  const inflated = await inflate(bytes, "gzip").catch((error) => failDamaged("gzip", error));
  const read = readerFor(inflated);
  return read === readGzipped ? failArchive("gzip") : read(inflated, options);
}

const other = (format: string) => () => failFormat(format);
const archive = (format: string) => () => failArchive(format);

/** A signature, at the file's start unless an offset follows. */
const formats: [signature: string, read: Reader, offset?: number][] = [
  ["PK\x03\x04", async (...file) => (await import("./workbook/zipped.ts")).readZipped(...file)],
  ["\xd0\xcf\x11\xe0", async (...file) => (await import("./workbook/xls.ts")).readXls(...file)],
  ["MATLAB 5.0 MAT-file", async (...file) => (await import("./declared/mat.ts")).readMat(...file)],
  ["\x1f\x8b", readGzipped],
  ["\0\x02IM", failNewMat, 124],
  ["\x09\0\x04\0", failOldWorkbook],
  ["\x09\x02\x06\0", failOldWorkbook],
  ["\x09\x04\x06\0", failOldWorkbook],
  ["\x89HDF", other("HDF5")],
  ["\x93NUMPY", other("NumPy")],
  ["PAR1\x15", other("Parquet")],
  ["ARROW1\0", other("Arrow")],
  ["$FL2", other("SPSS")],
  ["<stata_dta>", other("Stata")],
  ["RDX2\n", other("RData")],
  ["RDX3\n", other("RData")],
  ["X\n\0\0\0", other("RDS")],
  ["SQLite format 3", other("SQLite")],
  ["%PDF-", other("PDF")],
  ["\x89PNG", other("PNG")],
  ["\xff\xd8\xff", other("JPEG")],
  ["Rar!\x1a", archive("RAR")],
  ["7z\xbc\xaf", archive("7z")],
  ["\xfd7zXZ", archive("xz")],
  ["1AY&SY", archive("bzip2"), 4],
  ["ustar\0", archive("tar"), 257],
  ["ustar  \0", archive("tar"), 257],
];

export function readerFor(bytes: Uint8Array): Reader {
  const start = String.fromCharCode(...bytes.subarray(0, 300));
  return formats.find(([signature, , offset]) => start.startsWith(signature, offset))?.[1] ?? readEncoded;
}
