// Turns rows of cells, from text or from a workbook, into a table.
import { fail, type Notice, notice } from "../../lib/errors.ts";
import { limits, requireCellLength, requireTableSize } from "../limits.ts";
import { suggestGroup } from "../roles/groups.ts";
import { guessRoles } from "../roles/guess-roles.ts";
import { reviewRoles } from "../roles/review.ts";
import { isBlank, type Row } from "../row.ts";
import type { Decisions, Doubt, ReadOptions, Table } from "../types.ts";
import { doubtAcross, namesRows, readAcross } from "./across.ts";
import { bodyRows, isLoneText, type Report, reportFooter } from "./body.ts";
import { ColumnReader, type Content, type Contents, tidyText } from "./column-reader.ts";
import { findLayout, type Layout } from "./layout.ts";
import { applyReadings, type MarkedCells, takeMarked } from "./readings.ts";
import { confirmsWord, describeSkippedSample, doubtTotals, findSummaries, toRow } from "./totals.ts";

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

/** Names every column, each differently, and drops those at the end that have neither name nor value. */
export function nameColumns({ names, contents }: Contents, headerLine: number, warnings: Notice[]): MarkedCells[] {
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

/** The rows between the headings and the footer. */
function readBody(grid: Grid, sample: Row[], layout: Layout, options: ReadOptions, totals: Decisions["totals"]) {
  const { decimal, delimiter } = grid.decisions;
  const newReport = (): Report => ({ skipped: [], warnings: [], footer: [] });
  const report = newReport();
  const body: Body = (to = newReport()) => bodyRows(grid.rows(), layout, { delimiter, totals }, to);
  const read = options.transpose
    ? readAcross(body(report), layout, decimal, options.header ?? namesRows(sample, layout, decimal), report.warnings)
    : readDown(body, report, layout, grid);
  const cells = nameColumns(read, layout.header?.line ?? 1, report.warnings);
  if (!cells[0]?.values.length) failEmpty();
  return { cells, lines: read.lines, header: read.names !== undefined, report };
}

/** The samples, without the rows that surely summarise them. */
function readSamples(grid: Grid, sample: Row[], layout: Layout, options: ReadOptions) {
  const read = readBody(grid, sample, layout, options, options.totals ?? "skip");
  const { cells, lines, report } = read;
  const announced = report.footer.filter((row) => !isLoneText(row));
  const found = options.totals === "keep" ? { rows: [], isCertain: false } : findSummaries(cells);
  const summaries = found.rows.map((row) => toRow(cells, lines, row));
  const isConfirmed = !options.transpose && announced.some((row) => confirmsWord(row, cells, grid.decisions.decimal));
  if (!options.totals && !found.isCertain && !isConfirmed && summaries.length + announced.length > 0) {
    const whole = announced.length > 0 ? readBody(grid, sample, layout, options, "keep") : read;
    reportFooter(whole.report.footer, whole.report);
    return { ...whole, totals: "keep" as const, doubts: [doubtTotals([...summaries, ...announced])] };
  }
  if (options.transpose) report.warnings.push(...summaries.map(describeSkippedSample));
  reportFooter([...(options.transpose ? [] : summaries), ...report.footer], report);
  const settled = { ...read, totals: options.totals ?? "skip", doubts: [] };
  if (summaries.length === 0) return settled;
  const kept = [...cells[0].values.keys()].filter((row) => !found.rows.includes(row));
  const samples = cells.map((column) => takeMarked(column, kept));
  return { ...settled, cells: samples, lines: lines.filter((_, row) => !found.rows.includes(row)) };
}

export function buildTable(grid: Grid, options: ReadOptions): Table {
  const { decimal, delimiter } = grid.decisions;
  const { transpose = false } = options;
  const sample: Row[] = [];
  for (const row of grid.rows()) {
    if (row.line > grid.sampleLines && sample.length > 1) break;
    requireTableSize(1, row.cells.length);
    if (!isBlank(row)) sample.push(row);
  }
  if (sample.length === 0) failEmpty();

  const given = { header: transpose ? undefined : options.header, transpose, decimal, delimiter };
  const layout = findLayout(sample, given, grid.warnings);
  const { cells, lines, header, report, totals, doubts } = readSamples(grid, sample, layout, options);
  const read = {
    name: options.name ?? "",
    rows: cells[0].values.length,
    lines,
    decisions: { ...grid.decisions, header, transpose, totals, skipped: report.skipped },
    warnings: [...grid.warnings, ...report.warnings],
    doubts: [
      ...(grid.doubts ?? []),
      ...layout.doubts,
      ...(options.transpose === undefined ? doubtAcross(cells, lines) : []),
      ...doubts,
    ],
  };
  return withRoles(read, cells, options);
}

/** The last step of reading. Formats that declare their columns need no layout, and join here. */
export function withRoles(read: Omit<Table, "columns">, marked: MarkedCells[], options: ReadOptions = {}): Table {
  const { cells, doubts: cellDoubts, readings } = applyReadings(marked, read.lines, options.columns);
  const { columns, doubts: labelDoubts } = guessRoles(cells, read.decisions.header);
  const decisions = { ...read.decisions, ...(Object.keys(readings).length > 0 && { columns: readings }) };
  const table: Table = { ...read, columns, decisions, doubts: [...read.doubts, ...cellDoubts, ...labelDoubts] };
  table.suggestedGroup = suggestGroup(table);
  const { warnings, doubts } = reviewRoles(table);
  return { ...table, warnings, doubts };
}
