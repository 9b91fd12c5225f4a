// The definitions in plain JavaScript, against which results are checked.
import { expect } from "vitest";
import { toRows } from "../../web/lib/index.ts";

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
