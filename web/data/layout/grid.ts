// Turns rows of cells, from text or from a workbook, into a table.
import { fail, type Notice, notice } from "../../lib/errors.ts";
import { extentOf, isBlank, type Row } from "../formats/rows.ts";
import { limits, requireCellLength, requireTableSize } from "../limits.ts";
import { parseNumber } from "../numbers.ts";
import { guessRoles } from "../roles/guess-roles.ts";
import { reviewRoles } from "../roles/review.ts";
import { suggestGroup } from "../roles/suggest-group.ts";
import type { Cells, Decimal, Decisions, Doubt, ReadOptions, Table } from "../types.ts";
import { bodyRows, failRagged, type Report } from "./body.ts";
import { ColumnReader, type Content, tidyText } from "./column-reader.ts";
import { isAxis } from "./header.ts";
import { findLayout, type Layout } from "./layout.ts";
import { dropTotals } from "./totals.ts";

export interface Grid {
  /** Gives every row, afresh at each call. */
  rows: () => Iterable<Row>;
  /** How many of the first lines show the layout. */
  sampleLines: number;
  /** An estimate, by which storage is sized. */
  lineCount: number;
  /** No fewer than the count of cells. */
  size: number;
  decisions: Omit<Decisions, "header" | "transpose" | "totals" | "skipped">;
  warnings: Notice[];
  /** What the format leaves open, unless the options settle it. */
  doubts?: Doubt[];
}

type Body = (report?: Report) => Iterable<Row>;

interface Contents {
  names?: string[];
  contents: Content[];
  lines: number[];
}

export function failEmpty(): never {
  fail("unreadable-file", "no-rows", "The file has no rows of data.");
}

function readDown(body: Body, report: Report, { width, names }: Layout, grid: Grid): Contents {
  const { decisions } = grid;
  const lineCount = Math.min(grid.lineCount, Math.ceil(Math.min(grid.size, limits.cells) / width));
  const readers = Array.from({ length: width }, () => new ColumnReader(lineCount, decisions.decimal));
  const lines: number[] = [];
  for (const { cells, line } of body(report)) {
    requireTableSize(lines.push(line), width);
    for (let j = 0; j < width; j++) readers[j].add(j < cells.length ? cells[j] : "", line);
  }
  const contents = readers.map((reader) => reader.finish());
  const mixed = [...contents.keys()].filter((j) => !contents[j]);
  if (mixed.length > 0) {
    for (const j of mixed) readers[j] = new ColumnReader(lines.length, decisions.decimal, true);
    for (const { cells, line } of body()) for (const j of mixed) readers[j].add(cells[j] ?? "", line);
    for (const j of mixed) contents[j] = readers[j].finish();
  }
  return { names, contents: contents as Content[], lines };
}

function readLine(cells: string[], line: number, decimal: Decimal, keepsText = false): Content {
  const reader = new ColumnReader(cells.length, decimal, keepsText);
  for (const cell of cells) reader.add(cell, line);
  const content = reader.finish();
  return content ? { ...content, line } : readLine(cells, line, decimal, true);
}

/** Each row of the file becomes a column, and the file's header the first of them. */
function readAcross(rows: Iterable<Row>, layout: Layout, decimal: Decimal, header: boolean): Contents {
  const { leastWidth, names: top } = layout;
  const names: string[] = [];
  const contents: Content[] = [];
  const add = ({ cells, line }: Row) => {
    requireTableSize(leastWidth, names.push(cells[0]));
    if (extentOf(cells) > leastWidth) failRagged({ cells, line }, leastWidth);
    contents.push(readLine(cells.slice(header ? 1 : 0, leastWidth), line, decimal));
  };
  if (top && layout.header) add({ cells: top, line: layout.header.line });
  for (const row of rows) add(row);
  return { names: header ? names : undefined, contents, lines: [] };
}

/** Names every column, each differently, and drops those at the end that have neither name nor value. */
export function nameColumns({ names, contents }: Contents, headerLine: number, warnings: Notice[]): Cells[] {
  const given = contents.map((_, j) => {
    requireCellLength(names?.[j] ?? "", headerLine);
    return tidyText(names?.[j] ?? "");
  });
  const count = contents.findLastIndex(({ missing, values }, j) => given[j] || missing < values.length) + 1;
  const reserved = new Set(given);
  const uses = new Map<string, number>();
  const repeated: string[] = [];
  const columns = contents.slice(0, count).map((content, j) => {
    const stem = given[j] || `x${j + 1}`;
    let use = (uses.get(stem) ?? (!given[j] && reserved.has(stem) ? 1 : 0)) + 1;
    while (use > 1 && reserved.has(`${stem} (${use})`)) use++;
    uses.set(stem, use);
    if (use > 1 && given[j]) repeated.push(stem);
    return { name: use > 1 ? `${stem} (${use})` : stem, named: given[j] !== "", ...content };
  });
  if (repeated.length > 0) {
    warnings.push(
      notice("repeated-names", '{count} columns repeat an earlier name, such as "{column}", and were numbered.', {
        count: repeated.length,
        column: repeated[0],
      }),
    );
  }
  return columns;
}

export function buildTable(grid: Grid, options: ReadOptions): Table {
  const { decimal, delimiter } = grid.decisions;
  const { transpose = false, totals = "skip" } = options;
  const sample: Row[] = [];
  for (const row of grid.rows()) {
    if (row.line > grid.sampleLines && sample.length > 1) break;
    requireTableSize(1, row.cells.length);
    if (!isBlank(row)) sample.push(row);
  }
  if (sample.length === 0) failEmpty();

  const report: Report = { skipped: [], warnings: grid.warnings };
  const header = transpose ? undefined : options.header;
  const layout = findLayout(sample, { header, transpose, decimal, delimiter }, report.warnings);
  const body: Body = (to = { skipped: [], warnings: [] }) => bodyRows(grid.rows(), layout, { delimiter, totals }, to);
  const read = transpose
    ? readAcross(body(report), layout, decimal, options.header ?? namesRows(sample, layout, decimal))
    : readDown(body, report, layout, grid);
  const all = nameColumns(read, layout.header?.line ?? 1, report.warnings);
  if (!all[0]?.values.length) failEmpty();
  const cells = totals === "keep" ? all : dropTotals(all, read.lines, report);
  const rows = cells[0].values.length;

  const decisions = { ...grid.decisions, header: read.names !== undefined, transpose, totals, skipped: report.skipped };
  const lines = read.lines.slice(0, rows);
  const doubts = grid.doubts ?? [];
  return withRoles({ name: options.name ?? "", rows, lines, decisions, warnings: report.warnings, doubts }, cells);
}

/** The last step of reading. Formats that declare their columns need no layout, and join here. */
export function withRoles(read: Omit<Table, "columns">, cells: Cells[]): Table {
  const table: Table = { ...read, columns: guessRoles(cells, read.decisions.header) };
  table.suggestedGroup = suggestGroup(table);
  table.warnings = reviewRoles(table).warnings;
  return table;
}

/** Whether the first field names each row: it is text, or an axis such as wavelengths. */
function namesRows(sample: Row[], { header, firstLine }: Layout, decimal: Decimal): boolean {
  const firsts = sample.filter(({ line }) => line >= firstLine).map(({ cells }) => parseNumber(cells[0], decimal));
  if (header) return !/^\S*\d$/.test(header.cells[0].trim()) || firsts.some(Number.isNaN) || isAxis(firsts);
  return firsts.some(Number.isNaN) || (firsts.length >= 8 && isAxis(firsts));
}
