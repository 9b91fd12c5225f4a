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
