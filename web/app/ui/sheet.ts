// A table's content, and the ways of taking it away.
import type { CsvCell, WriteOptions } from "../../data/types.ts";
import { FORMULA, writeCsv } from "../../data/write.ts";
import type { Dataset, Matrix } from "../../lib/index.ts";
import { formatCount, formatNumber } from "../../locale/index.ts";
import { copy } from "../../ui/clipboard.ts";
import { downloadAs } from "../commands/save.ts";
import { inBackground } from "../files/client.ts";

export interface SheetColumn {
  name: string;
  cell: (row: number) => CsvCell;
  /** For the page and for documents. A CSV file keeps every digit. */
  format?: (value: number) => string;
  /** Aligned left. Default: when the first cell is text. */
  isText?: boolean;
}

export interface Sheet {
  title: string;
  rows: number;
  columns: SheetColumn[];
  /** The same content in a form that a worker can write, for a sheet too large to gather on the page. */
  csv?: WriteOptions & { content: Dataset };
}

export function cellLabel({ cell, format }: SheetColumn, row: number): string {
  const value = cell(row);
  if (typeof value !== "number") return String(value ?? "");
  return (format ?? (Number.isInteger(value) ? formatCount : formatNumber))(value);
}

/** The longest text among a hundred of a column's cells, evenly spaced. */
export function longestLabel(column: SheetColumn, rows: number): string {
  const labels = Array.from({ length: 100 }, (_, i) => cellLabel(column, Math.floor((i * rows) / 100)));
  return labels.reduce((longest, label) => (label.length > longest.length ? label : longest));
}

const gather = ({ rows, columns }: Sheet, read: (column: SheetColumn, row: number) => CsvCell): CsvCell[][] => [
  columns.map(({ name }) => name),
  ...Array.from({ length: rows }, (_, row) => columns.map((column) => read(column, row))),
];

export async function downloadSheet(sheet: Sheet): Promise<void> {
  const request = sheet.csv ?? { content: gather(sheet, ({ cell }, row) => cell(row)) };
  downloadAs(await inBackground("csv", request), ` - ${sheet.title}.csv`);
}

export const canCopy = ({ rows, columns }: Sheet): boolean => rows * columns.length <= 50_000;

/** What a spreadsheet would run gets the apostrophe that keeps it text. */
const asText = (text: string): string => (FORMULA.test(text) ? `'${text}` : text);

/** A ruled table for a word processor. */
function toHtml(sheet: Sheet): string {
  const table = document.createElement("table");
  table.setAttribute("style", "border-collapse:collapse;border-top:1.5pt solid;border-bottom:1.5pt solid");
  const read = (column: SheetColumn, row: number) =>
    typeof column.cell(row) === "number" ? cellLabel(column, row).replace("−", "-") : asText(cellLabel(column, row));
  for (const [row, cells] of gather(sheet, read).entries()) {
    const line = table.insertRow();
    for (const text of cells.map(String)) {
      const cell = line.appendChild(document.createElement(row === 0 ? "th" : "td"));
      cell.setAttribute("style", `padding:2pt 8pt${row === 0 ? ";border-bottom:0.75pt solid" : ""}`);
      cell.textContent = row === 0 ? asText(text) : text;
    }
  }
  return table.outerHTML;
}

export function copySheet(sheet: Sheet): Promise<void> {
  const content = gather(sheet, ({ cell }, row) => cell(row));
  return copy(writeCsv(content, { delimiter: "\t", bom: false }), toHtml(sheet));
}

export function matrixSheet(
  title: string,
  { data, rows, columns }: Matrix,
  down: string[],
  across: string[],
  corner = "",
): Sheet {
  const cells = across.map((name, j) => ({ name, cell: (row: number) => data[row * columns + j] }));
  return { title, rows, columns: [{ name: corner, cell: (row) => down[row] }, ...cells] };
}
