// Finds totals that no known word announces, by their numbers.
import { notice } from "../lib/errors.ts";
import { type Report, reportFooter } from "./body.ts";
import { cellText, takeCells } from "./cells.ts";
import { quoteRow } from "./rows.ts";
import type { Cells } from "./types.ts";

/** A row of sums, a row of means, or both. */
const MOST_TOTALS = 2;
/** With fewer rows above it, a sample may be their sum by chance. */
const LEAST_ROWS = 4;
/** Cells are rounded for display, so a total may be off by this share of its column's range. */
const TOLERANCE = 0.005;

type Match = "sum" | "mean" | "no-evidence" | "neither";

/** What the cell in `row` is to the first `count` cells of its column. */
function matchCell({ values }: Cells, row: number, count: number): Match {
  let [sum, present, least, most] = [0, 0, Infinity, -Infinity];
  for (const value of values.subarray(0, count)) {
    if (Number.isNaN(value)) continue;
    sum += value;
    present++;
    least = Math.min(least, value);
    most = Math.max(most, value);
  }
  const value = values[row];
  const countsOn = value === values[row - 1] + 1 && most - least === count - 1;
  if (countsOn || (least === most && value === least)) return "no-evidence";
  const isNear = (total: number) => Math.abs(value - total) <= TOLERANCE * (most - least) + 1e-9 * Math.abs(total);
  if ((value < least || value > most) && isNear(sum)) return "sum";
  return isNear(sum / present) ? "mean" : "neither";
}

function isTotal(columns: Cells[], row: number, count: number): boolean {
  const matches = { sum: 0, mean: 0, "no-evidence": 0 };
  for (const column of columns) {
    if (column.levels || Number.isNaN(column.values[row])) continue;
    const match = matchCell(column, row, count);
    if (match === "neither") return false;
    matches[match]++;
  }
  // A sample can lie at the mean, as a design's centre point does, but it then fills the row.
  const hasGap = columns.some(
    ({ values }) => Number.isNaN(values[row]) && !values.subarray(0, count).some(Number.isNaN),
  );
  return hasGap ? matches.sum > 0 || matches.mean > 1 : matches.sum > 1;
}

/** The columns without the last rows that hold only the sums or means of the others. `lines` is empty if transposed. */
export function dropTotals(columns: Cells[], lines: number[], report: Report): Cells[] {
  const rows = columns[0].values.length;
  for (let count = Math.max(LEAST_ROWS, rows - MOST_TOTALS); count < rows; count++) {
    const last = Array.from({ length: rows - count }, (_, i) => count + i);
    if (!last.every((row) => isTotal(columns, row, count))) continue;
    const totals = last.map((row) => ({ line: lines[row], cells: columns.map((cells) => cellText(cells, row) ?? "") }));
    if (lines.length > 0) reportFooter(totals, report);
    else {
      const message = "The last sample holds the sums or means of the others, and was left out: {text}";
      report.warnings.push(...totals.map((row) => notice("skipped-total-sample", message, { text: quoteRow(row) })));
    }
    const kept = Array.from({ length: count }, (_, row) => row);
    return columns.map((column) => takeCells(column, kept));
  }
  return columns;
}
