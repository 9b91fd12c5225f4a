// The definitions in plain JavaScript, against which the transforms are checked.
import fc from "fast-check";
import { expect } from "vitest";
import { toRows } from "../../../web/lib/index.ts";

export const range = (length) => Array.from({ length }, (_, i) => i);
export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const dot = (a, b) => sum(a.map((value, j) => value * b[j]));
export const transpose = (a) => a[0].map((_, j) => a.map((row) => row[j]));
export const identity = (size) => range(size).map((i) => range(size).map((j) => +(i === j)));
export const add = (a, b, weight = 1) => a.map((row, i) => row.map((value, j) => value + weight * b[i][j]));
export const scaleRows = (a, factors) => a.map((row, i) => row.map((value) => value * factors[i]));
export const mean = (x) => transpose(x).map((column) => sum(column) / x.length);

export function multiply(a, b) {
  const columns = transpose(b);
  return a.map((row) => columns.map((column) => dot(row, column)));
}

/** Σ (x − centre)(x − centre)ᵀ / divisor */
export function moment(x, centre = mean(x), divisor = x.length) {
  const z = x.map((row) => row.map((value, j) => value - centre[j]));
  return multiply(transpose(z), z).map((row) => row.map((value) => value / divisor));
}

export function scatterMatrices({ x, labels }) {
  const members = (label) => x.filter((_, i) => labels[i] === label);
  const means = new Map([...new Set(labels)].map((label) => [label, mean(members(label))]));
  const classMeans = labels.map((label) => means.get(label));
  const within = moment(add(x, classMeans, -1));
  return { within, between: moment(classMeans), total: moment(x) };
}

export function correlation(a, b) {
  const [[aa, ab], [, bb]] = moment(transpose([a, b]));
  return ab / Math.sqrt(aa * bb);
}

/** Equal to within `tolerance` times the largest expected value. Takes numbers, lists, rows and matrices. */
export function expectClose(actual, expected, tolerance = 1e-9) {
  const [got, want] = [actual, expected].map((value) => [value.data ? toRows(value) : value].flat(2));
  expect(got.length).toBe(want.length);
  const size = want.reduce((largest, value) => Math.max(largest, Math.abs(value)), 0) || 1;
  const error = got.reduce((largest, value, i) => Math.max(largest, Math.abs(value - want[i])), 0);
  expect(error / size).toBeLessThanOrEqual(tolerance);
}

export const refusal = (code, reason) => expect.objectContaining({ code, reason });

/** Correlated columns in classes with different means. */
export function simulate({ rows, columns, classes = 3, seed = 1 }) {
  let state = seed;
  const uniform = () => {
    state = (state * 48271) % 2147483647;
    return ((state * 7919) % 1000003) / 500001 - 1;
  };
  const vector = () => range(columns).map(uniform);
  const [common, ...means] = range(classes + 1).map(vector);
  const labels = range(rows).map((i) => i % classes);
  const x = labels.map((label) => {
    const factor = uniform();
    return vector().map((noise, j) => 1 + noise + means[label][j] + 2 * factor * common[j]);
  });
  return { x, labels };
}

/** Checks a property on seeded tables, tall and wide. */
export function forTables(check, { rows = [8, 40], columns = [1, 45] } = {}) {
  const between = ([min, max]) => fc.integer({ min, max });
  const shape = fc.record({
    rows: between(rows),
    columns: between(columns),
    classes: between([2, 4]),
    seed: between([1, 1e6]),
  });
  fc.assert(
    fc.property(shape, (options) => void check(simulate(options), options)),
    { seed: 1, numRuns: 25 },
  );
}
