// The choice among the tables of one file: a workbook's sheets, or a MAT-file's matrices.
import { describe, fail, notice } from "../../lib/errors.ts";
import type { Choice } from "../types.ts";

interface Named {
  name: string;
}

export function findSheet<Sheet extends Named>(sheets: Sheet[], wanted: string | number): Sheet {
  const found = typeof wanted === "number" ? sheets[wanted] : sheets.find(({ name }) => name === wanted);
  if (found) return found;
  fail("invalid-option", "unknown-choice", '"{name}" cannot be {value}. Choose from: {choices}.', {
    name: "sheet",
    value: describe(wanted),
    choices: sheets.map(({ name }) => name).join(", "),
  });
}

export const sheetChoices = (taken: Named, others: Named[]): Choice[] =>
  [taken, ...others].map(({ name }, i) => ({
    ...notice("as-sheet", "{sheet}", { sheet: name }),
    taken: i === 0,
    read: { sheet: name },
  }));
