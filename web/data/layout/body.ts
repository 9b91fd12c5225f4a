// Passes on the rows that are samples, and accounts for all others.
import { fail, type Notice, notice } from "../../lib/errors.ts";
import { isNumber, isWord } from "../numbers.ts";
import { extentOf, filledCells, isComment, isRule, quoteRow, type Row } from "../row.ts";
import type { Decisions, SkippedLine } from "../types.ts";
import { namesSpread, namesSummary } from "../vocabulary.ts";
import type { Layout } from "./layout.ts";

export interface Report {
  skipped: SkippedLine[];
  warnings: Notice[];
  /** The last rows, which are notes or which a word such as "Total" announces. */
  footer: Row[];
}

const MAX_LISTED = 100;

export function failRagged({ cells, line }: Row, expected: number): never {
  fail(
    "unreadable-file",
    "ragged-line",
    "Line {line} has {count} fields where the table has {expected}. Look there for a missing or extra delimiter.",
    { line, count: cells.length, expected },
  );
}

function fitted(row: Row, { width, leastWidth }: Layout, mayDoubleTabs: boolean): Row {
  const { cells, line } = row;
  if (cells.length === width || (cells.length >= leastWidth && extentOf(cells) <= width)) return row;
  // Tabs doubled to line columns up are not empty cells.
  const filled = filledCells(cells);
  if (mayDoubleTabs && filled.length === width) return { cells: filled, line };
  failRagged(row, width);
}

const leadOf = ({ cells }: Row): string => cells.find((cell) => cell.trim())?.trim() ?? "";

const isAlone = ({ cells }: Row): boolean => cells.findIndex((cell) => cell.trim()) === extentOf(cells) - 1;

export const isLoneText = (row: Row): boolean => isAlone(row) && isWord(leadOf(row));

/** A row that starts with # and fills the table is a sample with such a name. */
function isRemark(row: Row, { width, leastWidth }: Layout): boolean {
  if (!row.cells[0].includes("#") || !leadOf(row).startsWith("#") || !isWord(leadOf(row))) return false;
  if (row.cells.length < leastWidth || extentOf(row.cells) > width) return true;
  return isComment(row) && !row.cells.slice(1).some(isNumber);
}

const repeatsHeader = ({ cells }: Row, { header }: Layout): boolean =>
  header !== undefined && cells.length > 1 && header.cells.every((name, j) => name.trim() === cells[j]?.trim());

/** Summaries come one of a kind, where a class named "average" comes again. */
const MAX_SUMMARIES = 6;

function skip(row: Row, report: Report): void {
  if (report.skipped.length < MAX_LISTED) report.skipped.push({ line: row.line, text: quoteRow(row) });
}

export function reportFooter(footer: Row[], report: Report): void {
  for (const row of footer) skip(row, report);
  for (const row of footer.slice(0, MAX_SUMMARIES)) {
    const values = { line: row.line, text: quoteRow(row) };
    report.warnings.push(
      isLoneText(row)
        ? notice("skipped-note", "Line {line} was taken as a note, and left out: {text}", values)
        : notice("skipped-total", "Line {line} was taken as a total, and left out: {text}", values),
    );
  }
}

/** Every row below the headings has the table's fields, or is left out for a stated cause, or is refused. */
export function* bodyRows(
  rows: Iterable<Row>,
  layout: Layout,
  { delimiter, totals }: Pick<Decisions, "delimiter" | "totals">,
  report: Report,
): Generator<Row> {
  const mayDoubleTabs = delimiter === "\t";
  // Rows that are a footer if no sample follows them.
  const footer: Row[] = [];
  const summaryWords = new Set<string>();
  let previousLine = 0;
  const mayBeFooter = (row: Row, lead: string): boolean => {
    if (lead.charCodeAt(0) <= 57 && lead[0] !== "*") return false;
    if (totals === "skip") {
      if (footer.length > 0 && namesSpread(lead)) return true;
      if (namesSummary(lead)) return !summaryWords.has(lead) && summaryWords.add(lead).size <= MAX_SUMMARIES;
    }
    if (layout.width === 1 || !isLoneText(row)) return false;
    return footer.length > 0 || row.line > previousLine + 1 || /^```|\s\S+\s|[:：]/.test(lead);
  };

  for (const row of rows) {
    const lead = leadOf(row);
    if (lead === "" || row.line === layout.header?.line) continue;
    if (row.line < layout.firstLine || isRemark(row, layout) || isRule(row) || repeatsHeader(row, layout)) {
      skip(row, report);
    } else if (mayBeFooter(row, lead)) {
      footer.push(row);
    } else {
      if (footer.length > 0) for (const held of footer.splice(0)) yield fitted(held, layout, mayDoubleTabs);
      yield fitted(row, layout, mayDoubleTabs);
    }
    previousLine = row.line;
  }

  report.footer = footer;
}
