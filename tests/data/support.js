import { readFileSync } from "node:fs";
import { cellText } from "../../web/data/index.ts";

export const fixtures = `${import.meta.dirname}/../fixtures/files`;
export const fixture = (name) => readFileSync(`${fixtures}/${name}`);

/** The names, then the rows, as text. */
export const cellsOf = ({ columns, rows }) => [
  columns.map(({ name }) => name),
  ...Array.from({ length: rows }, (_, row) => columns.map((column) => cellText(column, row))),
];

export const reasonsOf = ({ warnings }) => warnings.map(({ reason }) => reason);

export const doubtsOf = ({ doubts }) => doubts.map(({ reason }) => reason);

/** What a call throws. */
export async function refusal(call) {
  try {
    await call();
  } catch (error) {
    return error;
  }
  throw new Error("The call was not refused.");
}

/** CSV from a function of the row for each column. */
export function csvOf(columns, count = 40) {
  const rows = Array.from({ length: count }, (_, i) => Object.values(columns).map((cell) => cell(i)));
  return [Object.keys(columns), ...rows].join("\n");
}

/** A column of numbers from 0 to 10 that follow no pattern. */
export const noise = (seed) => (i) =>
  ((Math.abs(Math.sin(12.9898 * i + 78.233 * seed + 1)) * 437585.453) % 10).toFixed(3);

/** Written by other programs: see make.py there. */
export const formatPath = (name) => `${fixtures}/../formats/${name}`;
export const formatFixture = (name) => readFileSync(formatPath(name));
