// Finds rows that are exact copies of each other.
import type { Cells } from "../types.ts";
import { remembered } from "./remember.ts";

/** The share of the rows that must repeat an earlier one. */
const MANY = 0.05;
const LEAST_COPIES = 3;
/** So many columns tell most tables' rows apart. */
const PROBES = 6;
const MOST_ROWS = 1000;

function hashRows(columns: Cells[]): Int32Array {
  const hashes = new Int32Array(columns[0].values.length);
  const number = new Float64Array(1);
  const halves = new Int32Array(number.buffer);
  for (const { values } of columns) {
    for (let row = 0; row < hashes.length; row++) {
      // NaN has many spellings in bits, and zero has two.
      number[0] = values[row] || 0;
      const mixed = Math.imul(Math.imul(hashes[row] ^ halves[0], 0x85ebca6b) ^ halves[1], 0x9e3779b1);
      hashes[row] = mixed ^ (mixed >>> 15);
    }
  }
  return hashes;
}

/** For each row, the first row that has the same cells. */
export function firstCopies(columns: Cells[]): Int32Array {
  const hashes = hashRows(columns);
  const shift = Math.clz32(hashes.length) - 1;
  const slots = new Int32Array(2 ** (32 - shift)).fill(-1);
  const areAlike = (a: number, b: number) =>
    hashes[a] === hashes[b] &&
    columns.every(({ values }) => values[a] === values[b] || Object.is(values[a], values[b]));
  const firsts = new Int32Array(hashes.length);
  for (let row = 0; row < hashes.length; row++) {
    let slot = hashes[row] >>> shift;
    while (slots[slot] >= 0 && !areAlike(slots[slot], row)) slot = (slot + 1) % slots.length;
    if (slots[slot] < 0) slots[slot] = row;
    firsts[row] = slots[slot];
  }
  return firsts;
}

/** Whether independent columns with these values would hardly ever make two rows agree: n²/2 · ∏ Σ p² pairs. */
function isBeyondChance(columns: Cells[], copies: number): boolean {
  const rows = columns[0].values.length;
  const stride = Math.ceil(rows / MOST_ROWS);
  let pairs = (rows * rows) / 2;
  return columns.some(({ values }) => {
    const counts = new Map<number, number>();
    for (let row = 0; row < rows; row += stride) counts.set(values[row], (counts.get(values[row]) ?? 0) + 1);
    pairs *= [...counts.values()].reduce((sum, count) => sum + (count / Math.ceil(rows / stride)) ** 2, 0);
    return 10 * pairs < copies;
  });
}

/** The count of rows that repeat an earlier one, if they are many and more than coarse values explain; else 0. */
export const countCopies = remembered((columns: Cells[]): number => {
  const least = Math.max(LEAST_COPIES, MANY * columns[0].values.length);
  const count = (some: Cells[]) => firstCopies(some).reduce((sum, first, row) => sum + Number(first < row), 0);
  const stride = Math.ceil(columns.length / PROBES);
  if (stride > 1 && count(columns.filter((_, j) => j % stride === stride >> 1)) < least) return 0;
  const copies = count(columns);
  return copies >= least && isBeyondChance(columns, copies) ? copies : 0;
});
