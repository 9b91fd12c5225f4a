// Columns whose names differ only by a number, such as x1, x2, … or the wavelengths of a spectrum.
import type { Cells } from "../types.ts";

export interface Series<Member> {
  /** The names less their number. */
  stem: string;
  columns: Member[];
  numbers: number[];
}

const LEAST_MEMBERS = 2;
const LEAST_CHANNELS = 10;
const MOST_ROWS = 200;

/** The longest first. */
export function findSeries<Member extends Cells>(columns: Member[]): Series<Member>[] {
  const byStem = new Map<string, Series<Member>>();
  for (const column of columns) {
    const [, before, number, after] = /^(\D*)(\d+(?:[._,]\d+)?)( ?cm-1|\D*)$/.exec(column.name) ?? [];
    if (number === undefined) continue;
    const stem = before.replace(/-$/, "") + after;
    const series = byStem.get(stem) ?? { stem, columns: [], numbers: [] };
    if (series.columns.push(column) === 1) byStem.set(stem, series);
    series.numbers.push(Number(number.replace(/[_,]/, ".")));
  }
  const found = [...byStem.values()].filter((series) => series.columns.length >= LEAST_MEMBERS);
  return found.sort((a, b) => b.columns.length - a.columns.length);
}

/** Whether the numbers merely count the columns. */
export const isCounted = ({ numbers }: Series<Cells>): boolean =>
  numbers.some((number) => number <= 2) && numbers.every(Number.isInteger);

/** Whether the correlation of two columns is above 0.98 in the first rows. */
function moveTogether(first: Float64Array, second: Float64Array): boolean {
  let [n, x, y, xx, yy, xy] = [0, 0, 0, 0, 0, 0];
  for (let row = 0; row < Math.min(first.length, MOST_ROWS); row++) {
    const [a, b] = [first[row], second[row]];
    if (!Number.isNaN(a + b)) [n, x, y, xx, yy, xy] = [n + 1, x + a, y + b, xx + a * a, yy + b * b, xy + a * b];
  }
  return n >= 8 && n * xy - x * y > 0.98 * Math.sqrt((n * xx - x * x) * (n * yy - y * y));
}

/** Whether the columns are the channels of a spectrum: named by their place on an axis, or each much like the next. */
export function isSpectrum(series: Series<Cells>): boolean {
  const { stem, columns } = series;
  if (columns.length < LEAST_CHANNELS || !columns[0].named) return false;
  if (/^ ?(?:nm|cm-1)?$/.test(stem) && !isCounted(series)) return true;
  const places = [0.1, 0.3, 0.5, 0.7, 0.9].map((share) => Math.floor(share * (columns.length - 1)));
  return places.filter((j) => moveTogether(columns[j].values, columns[j + 1].values)).length >= 4;
}
