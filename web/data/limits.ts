import { fail } from "../lib/errors.ts";

/** Past these, a file is refused with `too-large`. */
export const limits = Object.freeze({
  fileBytes: 1_000_000_000,
  unpackedWorkbookBytes: 500_000_000,
  sheetCells: 40_000_000,
  rows: 10_000_000,
  columns: 1_000_000,
  cells: 250_000_000,
  cellCharacters: 100_000,
  lineCharacters: 50_000_000,
});

export function requireFileSize(bytes: number): void {
  const limit = limits.fileBytes;
  if (bytes <= limit) return;
  fail(
    "too-large",
    "file-too-large",
    "The file holds {size} MB, and the limit is {limit} MB. Split it or thin it out.",
    {
      size: Math.ceil(bytes / 1e6),
      limit: limit / 1e6,
    },
  );
}

export function requireUnpackedSize(bytes: number, limit: number): void {
  if (bytes <= limit) return;
  fail(
    "too-large",
    "unpacks-too-large",
    "The file unpacks to over {limit} MB, which is the limit. Split it or thin it out.",
    {
      limit: limit / 1e6,
    },
  );
}

export function requireSheetCells(count: number): void {
  if (count <= limits.sheetCells) return;
  fail("too-large", "sheet-too-large", "The sheet has over {limit} filled cells, which is the limit. Save it as CSV.", {
    limit: limits.sheetCells,
  });
}

/** A table is dense, so a few scattered cells must not call for a vast one. */
export function requireCompact(area: number, filled: number): void {
  if (area <= Math.max(20_000_000, 100 * filled)) return;
  fail(
    "too-large",
    "scattered-cells",
    "The cells are scattered over a vast, nearly empty area. Copy the table to a workbook of its own.",
  );
}

export function requireTableSize(rows: number, columns: number): void {
  if (rows <= limits.rows && columns <= limits.columns && rows * columns <= limits.cells) return;
  fail(
    "too-large",
    "table-too-large",
    "The table passes the limit of {rows} rows, {columns} columns or {cells} cells. Split it or thin it out.",
    { rows: limits.rows, columns: limits.columns, cells: limits.cells },
  );
}

export function requireLineLength(length: number, line: number): void {
  if (length <= limits.lineCharacters) return;
  fail("too-large", "line-too-long", "Line {line} has over {limit} characters, which is the limit.", {
    line,
    limit: limits.lineCharacters,
  });
}

export function requireCellLength(text: string, line: number): void {
  if (text.length <= limits.cellCharacters) return;
  fail("too-large", "cell-too-long", "A cell on line {line} has over {limit} characters. Look for a stray quote.", {
    line,
    limit: limits.cellCharacters,
  });
}
