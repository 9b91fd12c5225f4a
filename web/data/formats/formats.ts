// Names the formats that are not tables of text, each with the way to one.
import { fail } from "../../lib/errors.ts";

const signatures: [start: string, format: string][] = [
  ["\xd0\xcf\x11\xe0", "xls"],
  ["MATLAB ", "MAT"],
  ["\x89HDF", "HDF5"],
  ["\x93NUMPY", "NumPy"],
  ["PAR1\x15", "Parquet"],
  ["ARROW1\0", "Arrow"],
  ["$FL2", "SPSS"],
  ["<stata_dta>", "Stata"],
  ["RDX3\n", "RData"],
  ["SQLite format 3", "SQLite"],
  ["%PDF-", "PDF"],
  ["\x89PNG", "PNG"],
  ["\xff\xd8\xff", "JPEG"],
  ["\x1f\x8b", "gzip"],
  ["Rar!\x1a", "RAR"],
  ["7z\xbc\xaf", "7z"],
];

export function failFormat(format: string): never {
  if (format === "xls") {
    fail(
      "unsupported-format",
      "old-workbook",
      "This is an old Excel workbook (.xls), or one with a password. Save it as .xlsx or CSV, without a password.",
    );
  }
  if (["gzip", "RAR", "7z", "ZIP"].includes(format)) {
    fail("unsupported-format", "archive", "This is a {format} archive. Unpack it, and open the table inside.", {
      format,
    });
  }
  fail("unsupported-format", "other-format", "This is a file in {format} format. Export its table as CSV or .xlsx.", {
    format,
  });
}

export const startOf = (bytes: Uint8Array, length: number): string => String.fromCharCode(...bytes.subarray(0, length));

export function refuseBinaryFormats(bytes: Uint8Array): void {
  const start = startOf(bytes, 32);
  const found = signatures.find(([signature]) => start.startsWith(signature));
  if (found && (found[1] !== "MAT" || start.includes("MAT-file"))) failFormat(found[1]);
}

const textFormats: [pattern: RegExp, format: string][] = [
  [/^[ \t]*@(?:relation|attribute)[ \t]/im, "ARFF"],
  [
    /^(?:#.*\r*\n)*[+-]?[\d.]+(?:,\d+)*(?: qid:\d+)?(?:[ \t]+[1-9]?\d{1,9}:[+-]?[\d.]+(?:e[+-]?\d+)?)+[ \t]*(?:#|\r*\n)/i,
    "LIBSVM",
  ],
  [/^\s*(?:\{\s*"[^"\n]*"\s*:|\[\s*[[{])/, "JSON"],
  [/^\s*<(?:!doctype html|html|table|meta)\b/i, "HTML"],
  [/^\s*<\?xml/, "XML"],
  [/^##TITLE=/, "JCAMP-DX"],
];

export function refuseTextFormats(sample: string): void {
  const found = textFormats.find(([pattern]) => pattern.test(sample.slice(0, 1 << 20)));
  if (found) failFormat(found[1]);
}
