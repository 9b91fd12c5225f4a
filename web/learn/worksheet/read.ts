// From what a student types to what the engine takes.
import { fail } from "../../lib/errors.ts";
import type { ClassMoments, Dataset } from "../../lib/index.ts";
import { className } from "../../ui/notation.ts";

export type Given = "moments" | "samples";

export interface TypedClass {
  mean: string;
  covariance: string;
  prior: string;
  samples: string;
}

export const mostFeatures = 10;

function readNumber(word: string, field: string): number {
  const [, top, bottom = "1"] = /^([+-]?[\d.]+(?:e[+-]?\d+)?)(?:\/([\d.]+))?$/i.exec(word) ?? [];
  const value = Number(top) / Number(bottom);
  if (!Number.isFinite(value))
    fail("invalid-data", "typed-not-a-number", '{field}: "{word}" is not a number.', { field, word });
  return value;
}

/** Rows end at a line's end, a semicolon or a closing bracket. Takes fractions, and a Chinese keyboard's signs. */
export function readRows(text: string, field: string): number[][] {
  // Superscripts (category No) are not normalised, or 2² would read as 22.
  return text
    .replace(/[ᵀ'′]|\^T/g, "")
    .replace(/\P{No}+/gu, (run) => run.normalize("NFKC"))
    .replace(/[−–]/g, "-")
    .replace(/ *\/ */g, "/")
    .split(/[\n;\])}】]|\\\\/)
    .map((line) => line.split(/[\s,、&[({【]+/).filter(Boolean))
    .filter((words) => words.length > 0)
    .map((words) => words.map((word) => readNumber(word, field)));
}

function requireCount(field: string, found: number, wanted: number): void {
  if (found !== wanted) {
    const values = { field, found, wanted };
    fail("invalid-data", "typed-wrong-count", "{field}: expected {wanted} numbers, and found {found}.", values);
  }
}

export function requireFeatures(field: string, count: number, least = 1): void {
  if (count < least || count > mostFeatures) {
    const values = { field, least, most: mostFeatures };
    fail("invalid-data", "typed-feature-count", "{field}: give from {least} to {most} features.", values);
  }
}

/** How a field is named in a message. */
export type FieldName = (field: keyof TypedClass, index: number) => string;

export function readPriors(classes: TypedClass[], name: FieldName): number[] | undefined {
  if (classes.every(({ prior }) => !prior.trim())) return undefined;
  const priors = classes.map(({ prior }, i) => readRows(prior, name("prior", i)).flat());
  const values = priors.flat();
  const total = values.reduce((sum, prior) => sum + prior, 0);
  // The slack admits thirds typed as 0.33.
  if (priors.some((one) => one.length !== 1 || one[0] <= 0) || Math.abs(total - 1) > 0.011)
    fail("invalid-data", "typed-priors", "Give each class one positive prior, adding up to 1, or leave all empty.");
  return values;
}

export function readMoments(classes: TypedClass[], name: FieldName, isCovariance: (matrix: number[][]) => boolean) {
  const covariances = classes.map(({ covariance }, i) => readRows(covariance, name("covariance", i)));
  const size = covariances[0].length;
  requireFeatures(name("covariance", 0), size);
  covariances.forEach((matrix, i) => {
    const field = name("covariance", i);
    if (matrix.length !== size || matrix.some((row) => row.length !== size))
      fail("invalid-data", "typed-not-square", "{field}: expected {size} rows of {size} numbers.", { field, size });
    if (!isCovariance(matrix))
      fail("invalid-data", "typed-not-covariance", "{field}: must be symmetric, with no negative eigenvalue.", {
        field,
      });
  });
  const means = classes.map(({ mean }, i) => {
    const values = readRows(mean, name("mean", i)).flat();
    if (values.length === 0) return new Array<number>(size).fill(0);
    requireCount(name("mean", i), values.length, size);
    return values;
  });
  return { means, covariances } satisfies ClassMoments;
}

export function readSamples(classes: TypedClass[], name: FieldName): Dataset<number[][]> {
  const tables = classes.map(({ samples }, i) => readRows(samples, name("samples", i)));
  tables.forEach((rows, i) => {
    const field = name("samples", i);
    requireFeatures(field, rows[0]?.length ?? 0);
    for (const [at, row] of rows.entries()) requireCount(`${field} (${at + 1})`, row.length, tables[0][0].length);
  });
  return { x: tables.flat(), labels: tables.flatMap((rows, i) => rows.map(() => className(i))) };
}
