// Tells rows that summarise the others from samples. One sign makes a doubt; it takes two to leave a row out unasked.
import { type Notice, notice } from "../../lib/errors.ts";
import { cellText, countDistinct, isWhole } from "../cells.ts";
import { parseNumber } from "../numbers.ts";
import { quoteRow, type Row } from "../row.ts";
import type { Cells, Decimal, Doubt } from "../types.ts";
import { holdsSummaryWord } from "../vocabulary.ts";

/** Sums, means and deviations. */
const MOST_TOTALS = 3;
/** With fewer rows above it, a sample may be their sum by chance. */
const LEAST_ROWS = 4;
/** The chance that a cell of a sample meets a total, however closely: designed values are round. */
const LEAST_CHANCE = 0.02;
/** A row is a total if a sample would match as well no more often than this. */
const TOO_UNLIKELY = 1e-3;
const MOST_CLASSES = 30;
/** So many columns of each kind stand for all. */
const MOST_COLUMNS = 30;

/** Running moments, by Welford's update. */
class Summary {
  count = 0;
  mean = 0;
  squares = 0;
  least = Infinity;
  most = -Infinity;

  add(value: number): void {
    if (Number.isNaN(value)) return;
    const step = value - this.mean;
    this.mean += step / ++this.count;
    this.squares += step * (value - this.mean);
    this.least = Math.min(this.least, value);
    this.most = Math.max(this.most, value);
  }
}

function summarise(values: Float64Array): Summary {
  const summary = new Summary();
  for (const value of values) summary.add(value);
  return summary;
}

interface Match {
  isSum: boolean;
  chance: number;
}

const NO_SIGN: Match = { isSum: false, chance: 1 };

/** How a cell, spelled with a decimal point, meets a sum, mean or deviation to its last digit. */
function matchCell(text: string, { count, mean, squares, least, most }: Summary): Match | undefined {
  const value = Number.parseFloat(text);
  if (least === most && value === least) return NO_SIGN;
  const deviation = Math.sqrt(squares / (count - 1));
  const [, decimals = "", power = "0"] = /(?:\.(\d+))?(?:e(.+))?$/.exec(text) ?? [];
  // The cells above may be rounded too.
  const tolerance = 0.5 * 10 ** (Number(power) - decimals.length) + 0.005 * deviation;
  const isNear = (total: number) => Math.abs(value - total) <= tolerance + 1e-9 * Math.abs(total);
  const chance = Math.min(1, Math.max(LEAST_CHANCE, tolerance / deviation));
  if ((value < least || value > most) && isNear(count * mean)) return { isSum: true, chance };
  const isSummary = [mean, deviation, Math.sqrt(squares / count)].some(isNear);
  return isSummary ? { isSum: false, chance } : undefined;
}

const spell = (column: Cells, row: number): string =>
  column.decimals?.[row] ? (cellText(column, row) as string) : String(column.values[row]);

const isUnlikely = (matches: Match[]): boolean =>
  matches.reduce((product, { chance }) => product * chance, 1) <= TOO_UNLIKELY;

/** Whether a row that a word such as "Total" announces cannot be a sample, or does hold the totals. */
export function confirmsWord({ cells }: Row, columns: Cells[], decimal: Decimal): boolean {
  const lead = cells.findIndex((cell) => cell.trim());
  if (!columns[lead]?.levels || cells.slice(columns.length).some((cell) => cell.trim())) return true;
  if (columns.some(({ missing }, j) => missing === 0 && !cells[j]?.trim())) return true;
  const matches = columns.slice(0, MOST_COLUMNS).flatMap(({ levels, values }, j) => {
    const value = levels ? Number.NaN : parseNumber(cells[j] ?? "", decimal);
    return Number.isNaN(value) ? [] : [matchCell(String(value), summarise(values))];
  });
  return 2 * matches.filter((match) => match).length > matches.length;
}

/** Whether the cell leaves out a name, or a class, that every row above has; or gives a class that none has. */
function isOddName(column: Cells, isFirst: boolean, row: number, count: number): boolean {
  const above = column.values.subarray(0, count);
  const isEmpty = Number.isNaN(column.values[row]);
  if (isEmpty ? above.some(Number.isNaN) : !column.levels) return false;
  const isOddText = () =>
    holdsSummaryWord(cellText(column, row) ?? "") || 2 * (countDistinct(column) - MOST_TOTALS) <= count;
  return (isEmpty && (isFirst || column.levels !== undefined)) || isOddText();
}

/** What the row holds of the first `count`, if it summarises them. No sample is the sum of all others, but one may lie at their mean. */
function matchRow(columns: Cells[], row: number, count: number): "sums" | "means" | undefined {
  const matches: Match[] = [];
  for (const column of columns) {
    const { values } = column;
    if (Number.isNaN(values[row])) continue;
    if (column.levels) {
      if (values.indexOf(values[row]) < count) return undefined;
      continue;
    }
    const summary = summarise(values.subarray(0, count));
    const countsOn = values[row] === values[row - 1] + 1 && summary.most - summary.least === count - 1;
    const match = countsOn ? NO_SIGN : matchCell(spell(column, row), summary);
    if (!match) return undefined;
    matches.push(match);
  }
  const sums = matches.filter(({ isSum }) => isSum).length;
  const filled = columns.filter(({ values }) => !Number.isNaN(values[row])).length;
  if (sums === 1 && filled === 1 && columns.length > 1) return "sums";
  if (!isUnlikely(matches)) return undefined;
  // A design's centre point has a name or class like the others.
  if (sums < 2 && !columns.some((column, j) => isOddName(column, j === 0, row, count))) return undefined;
  return sums > 0 ? "sums" : "means";
}

/** The rows that lack a text which most have, or that have a word such as "mean" in one. */
function findOddRows(texts: Cells[], rows: number): number[] {
  const odd = new Set<number>();
  const most = Math.min(2 * MOST_CLASSES, rows / 3);
  for (const { levels = [], values, missing } of texts) {
    const codes = new Set([...levels.keys()].filter((code) => holdsSummaryWord(levels[code])));
    if (missing > 0 && missing <= most) codes.add(Number.NaN);
    const own = codes.size > 0 ? [...values.keys()].filter((row) => codes.has(values[row])) : [];
    if (own.length <= most) for (const row of own) odd.add(row);
  }
  return odd.size <= most ? [...odd].sort((a, b) => a - b) : [];
}

/** The odd rows, anywhere in the table, that hold the means or sums of one class each. */
function findClassSummaries(columns: Cells[]): number[] {
  const rows = columns[0].values.length;
  const ends =
    columns.length > 2 * MOST_COLUMNS ? [...columns.slice(0, MOST_COLUMNS), ...columns.slice(-MOST_COLUMNS)] : columns;
  const odd = findOddRows(
    ends.filter(({ levels }) => levels),
    rows,
  );
  if (odd.length < 2) return [];
  const isOdd = new Set(odd);
  const isClass = (column: Cells) =>
    isWhole(column) && countDistinct(column, 3 * MOST_CLASSES) <= Math.min(3 * MOST_CLASSES, rows / 2 + odd.length);
  for (const classes of ends.filter(
    (column, j) => (column.levels || j < 2 || j === ends.length - 1) && isClass(column),
  )) {
    // A class and a row whose cells have all matched so far.
    const keys = [...new Set(classes.values.filter((key, row) => !isOdd.has(row) && !Number.isNaN(key)))];
    let pairs = keys.flatMap((key) => odd.map((row) => ({ key, row, matches: [] as Match[] })));
    for (const column of ends) {
      if (column === classes || column.levels || pairs.length === 0) continue;
      const byClass = new Map(keys.map((key) => [key, new Summary()]));
      for (let row = 0; row < rows; row++)
        if (!isOdd.has(row)) byClass.get(classes.values[row])?.add(column.values[row]);
      pairs = pairs.filter(({ key, row, matches }) => {
        const summary = byClass.get(key) as Summary;
        const match = Number.isNaN(column.values[row]) ? NO_SIGN : matchCell(spell(column, row), summary);
        return summary.count > 1 && match && matches.push(match);
      });
    }
    const found = new Set(pairs.filter(({ matches }) => isUnlikely(matches)).map(({ row }) => row));
    if (found.size >= Math.max(2, odd.length / 2)) return odd.filter((row) => found.has(row));
  }
  return [];
}

/** The rows whose numbers summarise the others, and whether the file leaves no doubt of it. */
export function findSummaries(columns: Cells[]): { rows: number[]; isCertain: boolean } {
  const all = columns[0].values.length;
  for (let count = Math.max(LEAST_ROWS, all - MOST_TOTALS); count < all; count++) {
    const last = Array.from({ length: all - count }, (_, i) => count + i);
    if (!last.every((row) => matchRow(columns, row, count))) continue;
    const above = findClassSummaries(
      columns.map((column) => ({ ...column, values: column.values.subarray(0, count) })),
    );
    return { rows: [...above, ...last], isCertain: last.some((row) => matchRow(columns, row, count) === "sums") };
  }
  return { rows: findClassSummaries(columns), isCertain: false };
}

/** `lines` is empty if the samples stand in columns. */
export const toRow = (columns: Cells[], lines: number[], row: number): Row => ({
  line: lines[row],
  cells: columns.map((column) => cellText(column, row) ?? ""),
});

export const describeSkippedSample = (row: Row): Notice =>
  notice("skipped-total-sample", "A sample summarises the others, and was left out: {text}", { text: quoteRow(row) });

export function doubtTotals(rows: Row[]): Doubt {
  const question = notice("totals-or-samples", 'Is this a total or mean of the rest ({count} such): "{text}"?', {
    count: rows.length,
    text: quoteRow(rows[0]),
  });
  return {
    ...question,
    lines: rows.flatMap(({ line }) => line ?? []),
    choices: [
      { ...notice("keep-totals", "No, it is data"), taken: true, read: { totals: "keep" } },
      { ...notice("skip-totals", "Yes, leave it out"), taken: false, read: { totals: "skip" } },
    ],
  };
}
