import type { Matrix, MatrixLike } from "../lib/types/data.ts";
import type { Numbers } from "./props.ts";

export const rowOf = (matrix: MatrixLike, row: number): Numbers =>
  Array.isArray(matrix) ? matrix[row] : matrix.data.subarray(row * matrix.columns, (row + 1) * matrix.columns);

export const rowsOf = (matrix: MatrixLike): Numbers[] =>
  Array.isArray(matrix) ? matrix : Array.from({ length: matrix.rows }, (_, row) => rowOf(matrix, row));

export function columnOf({ data, rows, columns }: Matrix, column: number): Float64Array {
  const values = new Float64Array(rows);
  for (let row = 0; row < rows; row++) values[row] = data[row * columns + column];
  return values;
}

export function takeColumns({ data, rows, columns }: Matrix, chosen: readonly number[]): Matrix {
  const taken = new Float64Array(rows * chosen.length);
  for (let row = 0, at = 0; row < rows; row++) {
    for (let k = 0; k < chosen.length; k++) taken[at++] = data[row * columns + chosen[k]];
  }
  return { data: taken, rows, columns: chosen.length };
}

export function takeMatrixRows({ data, columns }: Matrix, chosen: readonly number[]): Matrix {
  const taken = new Float64Array(chosen.length * columns);
  for (const [at, row] of chosen.entries()) taken.set(data.subarray(row * columns, (row + 1) * columns), at * columns);
  return { data: taken, rows: chosen.length, columns };
}
