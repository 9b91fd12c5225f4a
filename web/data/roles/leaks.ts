// Finds columns that give the label away. A label's classes are told apart by their numbers here, and NaN is none.
import { namesOf } from "../doubts.ts";
import type { Column } from "../types.ts";
import { holdsName } from "../vocabulary.ts";
import { remembered } from "./remember.ts";

type Named = Pick<Column, "name" | "values" | "levels">;

const LEAST_ROWS = 20;
const MOST_ROWS = 2000;
/** The share of the errors of always guessing the largest class that a leak may still make. */
const TOLERANCE = 0.04;
/** Where more than a few columns come within this share, the classes are simply far apart. */
const NEAR = 0.2;
const FEW = 5;
const PROBES = 8;

/** A quick sieve: the columns in which the first few rows of one class agree. */
function mayBeSteady<Member extends Named>(columns: Member[], labels: Float64Array): Member[] {
  const label = labels.find((value) => !Number.isNaN(value)) ?? 0;
  const rows: number[] = [];
  for (let row = labels.indexOf(label); row >= 0 && rows.length < PROBES; row = labels.indexOf(label, row + 1))
    rows.push(row);
  return columns.filter(({ values }) => !rows.some((row) => Math.abs(values[row] - values[rows[0]]) > 0));
}

/** The column's one value in each class, if it has only one. */
function valueByClass(values: Float64Array, labels: Float64Array): Map<number, number> | undefined {
  const byClass = new Map<number, number>();
  let gaps = 0;
  for (let row = 0; row < labels.length; row++) {
    if (Number.isNaN(labels[row])) continue;
    if (Number.isNaN(values[row])) gaps++;
    else if (!byClass.has(labels[row])) byClass.set(labels[row], values[row]);
    else if (byClass.get(labels[row]) !== values[row]) return undefined;
  }
  return 10 * gaps <= labels.length ? byClass : undefined;
}

/** Whether the column has one value for each class, and another for each. */
export function recodes(values: Float64Array, labels: Float64Array): boolean {
  const byClass = valueByClass(values, labels);
  return byClass !== undefined && byClass.size > 1 && new Set(byClass.values()).size === byClass.size;
}

/** Whether one of so many columns could follow the classes by chance, as in a short exercise. */
function mayBeChance(labels: Float64Array, columns: number): boolean {
  const sizes = new Map<number, number>();
  for (const label of labels) if (!Number.isNaN(label)) sizes.set(label, (sizes.get(label) ?? 0) + 1);
  const rows = [...sizes.values()].reduce((sum, size) => sum + size, 0);
  // The first row of each class is free, and each other agrees about as often as its class occurs.
  const logChance = [...sizes.values()].reduce((sum, size) => sum + (size - 1) * Math.log(size / rows), 0);
  return logChance + Math.log(columns) > Math.log(1e-3);
}

/** The features that are the label in another spelling, unless they are all there is. */
export function findRecodings(features: Column[], labels: Float64Array): Column[] {
  const found = mayBeSteady(features, labels).filter(({ values }) => recodes(values, labels));
  return found.length > 0 && found.length < features.length && !mayBeChance(labels, features.length) ? found : [];
}

/** Columns that are constant within each class and together tell all classes apart, as a label in one-hot form does. */
function findJointCodes(features: Named[], labels: Float64Array, classes: number[]): Named[] {
  const keys = classes.map(() => "");
  const steady = mayBeSteady(features, labels).filter(({ values }) => {
    const byClass = valueByClass(values, labels);
    if (!byClass || new Set(byClass.values()).size < 2) return false;
    for (const [i, label] of classes.entries()) keys[i] += ` ${byClass.get(label)}`;
    return true;
  });
  return new Set(keys).size === classes.length && steady.length <= classes.length ? steady : [];
}

/** At most `count` indices below `length`. */
function spread(length: number, count: number): number[] {
  if (length <= count) return Array.from({ length }, (_, i) => i);
  // A stride that is no simple ratio does not fall in step with classes that take turns.
  return Array.from({ length: count }, (_, i) => Math.floor(((i + ((i * Math.SQRT2) % 1)) * length) / count));
}

/** A quick sieve: whether a few rows of one class lie almost all on one side of a few of another. */
function areApart(values: Float64Array, first: number[], second: number[]): boolean {
  const least = 0.7 * first.length * second.length;
  let [balance, left] = [0, first.length * second.length];
  for (const i of first) {
    for (const k of second) balance += Number(values[i] > values[k]) - Number(values[i] < values[k]);
    left -= second.length;
    if (Math.abs(balance) + left < least) return false;
  }
  return true;
}

/** The rows that the best rule misplaces: a class for each level, or for each of as many intervals as classes. */
function countErrors({ values, levels }: Named, rows: number[], codes: Float64Array, classes: number): number {
  const present = rows.filter((row) => !Number.isNaN(values[row]));
  present.sort((a, b) => values[a] - values[b] || codes[a] - codes[b]);
  let [correct, distinct, turns, previous] = [0, 0, 0, Number.NaN];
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

/** Whether the column numbers a few things 1, 2, 3, …, each with one class, as subjects are numbered. */
function numbersSubjects({ values }: Named, rows: number[], labels: Float64Array): boolean {
  if (!Number.isInteger(values[rows[0]])) return false;
  const classOf: number[] = [];
  const fits = (row: number) => {
    if (!Number.isInteger(values[row]) || values[row] < 0 || 2 * values[row] > rows.length) return false;
    classOf[values[row]] ??= labels[row];
    return classOf[values[row]] === labels[row];
  };
  return rows.every(fits);
}

/** The names of the features that nearly determine the label, which comes first. A sample of the rows is enough to ask. */
export const findLeaks = remembered(([{ name, values: labels }, ...features]: Named[]): string[] => {
  const rows = spread(labels.length, MOST_ROWS).filter((row) => !Number.isNaN(labels[row]));
  const byClass = new Map<number, number[]>();
  for (const row of rows) if (!byClass.get(labels[row])?.push(row)) byClass.set(labels[row], [row]);
  const members = [...byClass.values()].sort((a, b) => b.length - a.length);
  if (rows.length < LEAST_ROWS || members.length < 2 || 4 * members.length > rows.length) return [];
  if (members[1].length < 5) return [];
  const minority = rows.length - members[0].length;
  // A leak parts any two classes that are too large to be among its errors.
  const [first, ...others] = members
    .slice(0, 4)
    .filter((own, i) => i < 2 || own.length > 3 * TOLERANCE * minority)
    .map((own) => spread(own.length, PROBES).map((i) => own[i]));
  const partsClasses = ({ values }: Named) =>
    others.every((own, i) => areApart(values, first, own) && (i === 0 || areApart(values, others[i - 1], own)));
  const leaks = new Set(findJointCodes(features, labels, [...byClass.keys()]));
  const measured: Named[] = [];
  let near = 0;
  for (const column of features) {
    if (!column.levels && numbersSubjects(column, rows, labels)) measured.push(column);
    else if (column.levels || partsClasses(column)) {
      const isSuspect = column.levels !== undefined || holdsName(column.name, name);
      if (near > FEW && !isSuspect) continue;
      const errors = countErrors(column, rows, labels, members.length) / minority;
      if (errors <= TOLERANCE && isSuspect) leaks.add(column);
      else if (errors <= TOLERANCE) measured.push(column);
      if (errors <= NEAR) near++;
    }
  }
  if (near <= FEW && measured.length <= FEW) for (const column of measured) leaks.add(column);
  return namesOf(features.filter((column) => leaks.has(column)));
});
