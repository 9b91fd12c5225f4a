// Finds columns that nearly determine the label. A sample of the rows is enough for a warning.
import { encodeLabels } from "../../lib/labels.ts";
import type { Label } from "../../lib/types/data.ts";
import type { Column } from "../types.ts";

const LEAST_ROWS = 20;
const MOST_ROWS = 2000;
/** The share of the errors of always guessing the largest class that a leak may still make. */
const TOLERANCE = 0.04;
const PROBES = 8;

function spread<Item>(items: Item[], count: number): Item[] {
  if (items.length <= count) return items;
  // A stride that is no simple ratio does not fall in step with classes that take turns.
  const stride = items.length / count;
  return Array.from({ length: count }, (_, i) => items[Math.floor((i + ((i * Math.SQRT2) % 1)) * stride)]);
}

/** A quick sieve: whether a few rows of one class lie almost all on one side of a few of another. */
function areApart(values: Float64Array, first: number[], second: number[]): boolean {
  let balance = 0;
  for (const i of first) for (const k of second) balance += Math.sign(values[i] - values[k]) || 0;
  return Math.abs(balance) >= 0.7 * first.length * second.length;
}

/** The rows that the best rule misplaces: a class for each level, or for each of as many intervals as classes. */
function countErrors({ values, levels }: Column, rows: number[], codes: Int32Array, classes: number): number {
  const present = rows.filter((row) => !Number.isNaN(values[row]));
  present.sort((a, b) => values[a] - values[b] || codes[a] - codes[b]);
  let [correct, distinct, turns, previous] = [0, 0, 0, -1];
  for (let at = 0; at < present.length; distinct++) {
    let [most, winner] = [0, -1];
    for (const value = values[present[at]]; values[present[at]] === value; ) {
      const [from, code] = [at, codes[present[at]]];
      while (values[present[at]] === value && codes[present[at]] === code) at++;
      if (at - from > most) [most, winner] = [at - from, code];
    }
    correct += most;
    if (winner !== previous) turns++;
    previous = winner;
  }
  // With nearly a level for each row, any column would fit.
  if (levels) return 4 * distinct > rows.length ? rows.length : rows.length - correct;
  return rows.length - correct + Math.max(0, turns - classes) / 2;
}

export function findLeaks(columns: Column[], labels: (Label | null)[], most: number): Column[] {
  const rows = spread(
    [...labels.keys()].filter((row) => labels[row] !== null),
    MOST_ROWS,
  );
  const sampled = encodeLabels(rows.map((row) => labels[row]));
  const classes = sampled.classes.length;
  if (rows.length < LEAST_ROWS || classes < 2 || 4 * classes > rows.length) return [];
  const codes = new Int32Array(labels.length);
  const members: number[][] = sampled.classes.map(() => []);
  for (const [i, row] of rows.entries()) {
    codes[row] = sampled.codes[i];
    members[codes[row]].push(row);
  }
  members.sort((a, b) => b.length - a.length);
  if (members[1].length < 5) return [];
  const [first, second] = members.map((own) => spread(own, PROBES));
  const allowed = TOLERANCE * (rows.length - members[0].length);
  const leaks: Column[] = [];
  for (const column of columns) {
    if (leaks.length === most) break;
    if (!column.levels && !areApart(column.values, first, second)) continue;
    if (countErrors(column, rows, codes, classes) <= allowed) leaks.push(column);
  }
  return leaks;
}
