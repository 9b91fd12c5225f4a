import { describe, type ErrorCode, fail, failType } from "./errors.ts";
import { holdsNumbers, isList, isObject } from "./shapes.ts";
import type { Matrix } from "./types/data.ts";

/** A matrix as an array of rows. */
export function toRows(matrix: Matrix): number[][] {
  if (!isObject(matrix) || !isList(matrix.data)) {
    failType("invalid-data", "matrix", 'a Matrix, such as the "x" of a dataset', matrix);
  }
  const { data } = matrix;
  const { rows, columns } = matrixShape(matrix, "matrix", "invalid-data");
  return Array.from({ length: rows }, (_, i) => toList(data.subarray(i * columns, (i + 1) * columns)));
}

export function toList(numbers: ArrayLike<number>): number[] {
  const list = new Array<number>(numbers.length);
  for (let i = 0; i < list.length; i++) list[i] = numbers[i];
  return list;
}

const isCount = (value: unknown): value is number => Number.isInteger(value) && (value as number) >= 0;

/** The size of a `Matrix` or an array of rows. */
export function matrixShape(value: unknown, name: string, code: ErrorCode): { rows: number; columns: number } {
  if (Array.isArray(value) && (value.length === 0 || isList(value[0]))) {
    return { rows: value.length, columns: value[0]?.length ?? 0 };
  }
  if (!isObject(value) || !holdsNumbers(value.data)) failType(code, name, "a matrix", value);
  const { rows, columns, data } = value;
  if (isCount(rows) && isCount(columns) && rows * columns === data.length && Math.max(rows, columns) < 2 ** 31) {
    return { rows, columns };
  }
  fail(code, "wrong-matrix-size", '"{name}" has {length} values, which is not {rows} rows of {columns}.', {
    name,
    length: data.length,
    rows: describe(rows),
    columns: describe(columns),
  });
}

/** Copies a value that `matrixShape` accepted into row-major storage. */
export function copyMatrix(value: Matrix | unknown[], target: Float64Array, name: string, code: ErrorCode): void {
  if (!Array.isArray(value)) {
    target.set(value.data);
    return;
  }
  const columns = target.length / value.length;
  for (let row = 0, at = 0; row < value.length; row++) {
    const cells = value[row];
    if (!isList(cells) || cells.length !== columns) {
      const length = isList(cells) ? cells.length : 0;
      const values = { name, row, length, columns };
      fail(code, "ragged-rows", 'Row {row} of "{name}" has {length} values, and the first row has {columns}.', values);
    }
    for (let column = 0; column < columns; column++) {
      const cell = cells[column];
      if (typeof cell !== "number") {
        const values = { name, row, column, value: describe(cell) };
        fail(
          code,
          "not-a-number",
          'Row {row}, column {column} of "{name}" is {value}. Use a number, or NaN if it is missing.',
          values,
        );
      }
      target[at++] = cell;
    }
  }
}
