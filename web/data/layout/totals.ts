// Finds totals that no known word announces, by their numbers.
import { notice } from "../../lib/errors.ts";
import { cellText, countDistinct, takeCells } from "../cells.ts";
import { quoteRow } from "../formats/rows.ts";
import type { Cells } from "../types.ts";
import { type Report, reportFooter } from "./body.ts";

/** Sums, means and deviations. */
const MOST_TOTALS = 3;
/** With fewer rows above it, a sample may be their sum by chance. */
const LEAST_ROWS = 4;
/** The chance that a cell of a sample meets a total, however closely: designed values are round. */
const LEAST_CHANCE = 0.02;
/** A row is a total if a sample would match as well no more often than this. */
const TOO_UNLIKELY = 1e-3;

interface Match {
  isSum: boolean;
  chance: number;
}

/** How the cell in `row` meets the sum, mean or deviation of the first `count` cells, to its last digit. */
function matchCell(column: Cells, row: number, count: number): Match | undefined {
  const { values } = column;
  const value = values[row];
  let [sum, squares, present, least, most] = [0, 0, 0, Infinity, -Infinity];
  for (const above of values.subarray(0, count)) {
    if (Number.isNaN(above)) continue;
    sum += above;
    squares += (above - value) ** 2;
    present++;
    least = Math.min(least, above);
    most = Math.max(most, above);
  }
  const countsOn = value === values[row - 1] + 1 && most - least === count - 1;
  if (countsOn || (least === most && value === least)) return { isSum: false, chance: 1 };
  const mean = sum / present;
  const deviation = Math.sqrt(Math.max(0, squares - present * (mean - value) ** 2) / (present - 1));
  const [, decimals = "", power = "0"] = /(?:\.(\d+))?(?:e(.+))?$/.exec(cellText(column, row) ?? "") ?? [];
  // The cells above may be rounded too.
  const tolerance = 0.5 * 10 ** (Number(power) - decimals.length) + 0.005 * deviation;
  const isNear = (total: number) => Math.abs(value - total) <= tolerance + 1e-9 * Math.abs(total);
  const chance = Math.min(1, Math.max(LEAST_CHANCE, tolerance / deviation));
  if ((value < least || value > most) && isNear(sum)) return { isSum: true, chance };
  const isSummary = [mean, deviation, deviation * Math.sqrt(1 - 1 / present)].some(isNear);
  return isSummary ? { isSum: false, chance } : undefined;
}

/** Whether the cell leaves out a name, or a class, that every row above has; or gives a class that none has. */
function isOddName(column: Cells, isFirst: boolean, row: number, count: number): boolean {
  const above = column.values.subarray(0, count);
  const isEmpty = Number.isNaN(column.values[row]);
  if (isEmpty ? above.some(Number.isNaN) : !column.levels) return false;
  return (isEmpty && (isFirst || column.levels !== undefined)) || 2 * (countDistinct(column) - MOST_TOTALS) <= count;
}

function isTotal(columns: Cells[], row: number, count: number): boolean {
  const matches: Match[] = [];
  for (const column of columns) {
    if (Number.isNaN(column.values[row])) continue;
    if (column.levels) {
      if (column.values.indexOf(column.values[row]) < count) return false;
      continue;
    }
    const match = matchCell(column, row, count);
    if (!match) return false;
    matches.push(match);
  }
  const sums = matches.filter(({ isSum }) => isSum).length;
  const filled = columns.filter(({ values }) => !Number.isNaN(values[row])).length;
  if (sums === 1 && filled === 1 && columns.length > 1) return true;
  if (matches.reduce((product, { chance }) => product * chance, 1) > TOO_UNLIKELY) return false;
  // A sample can lie at the mean, as a design's centre point does, but it then has a name or class like the others.
  return sums > 1 || columns.some((column, j) => isOddName(column, j === 0, row, count));
}

/** The columns without the last rows that only summarise the others. `lines` is empty if transposed. */
export function dropTotals(columns: Cells[], lines: number[], report: Report): Cells[] {
  const rows = columns[0].values.length;
  for (let count = Math.max(LEAST_ROWS, rows - MOST_TOTALS); count < rows; count++) {
    const last = Array.from({ length: rows - count }, (_, i) => count + i);
    if (!last.every((row) => isTotal(columns, row, count))) continue;
    const totals = last.map((row) => ({ line: lines[row], cells: columns.map((cells) => cellText(cells, row) ?? "") }));
    if (lines.length > 0) reportFooter(totals, report);
    else {
      const message = "The last sample summarises the others, and was left out: {text}";
      report.warnings.push(...totals.map((row) => notice("skipped-total-sample", message, { text: quoteRow(row) })));
    }
    const kept = Array.from({ length: count }, (_, row) => row);
    return columns.map((column) => takeCells(column, kept));
  }
  return columns;
}
