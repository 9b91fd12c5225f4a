// A sheet as its filled cells, so that memory follows those and not the rectangle around them.
import { requireSheetCells } from "../../limits.ts";

/** Dates, errors and truth values are text. */
export type Value = string | number;

/** Rows and columns count from 0. */
export interface Range {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

export interface SheetRow {
  columns: number[];
  values: Value[];
}

/** A sheet of cells, before they are read. */
export interface Tab {
  name: string;
  isHidden: boolean;
  read(): Sheet | Promise<Sheet>;
}

/** The widest and the tallest that a spreadsheet makes. */
export const [SHEET_COLUMNS, SHEET_ROWS] = [1 << 14, 1 << 24];

export function cellName(row: number, column: number): string {
  const letters = (j: number): string =>
    j < 0 ? "" : letters(Math.floor(j / 26) - 1) + String.fromCharCode(65 + (j % 26));
  return letters(column) + (row + 1);
}

export function sharedString(strings: string[], index: number): string {
  if (strings[index] === undefined) throw new Error("a shared string is missing");
  return strings[index];
}

export const truthText = (value: boolean): string => (value ? "TRUE" : "FALSE");

export class Sheet {
  readonly rows = new Map<number, SheetRow>();
  readonly merges: Range[] = [];
  /** The formulas that have no saved value. */
  uncalculated?: { count: number; first: string };
  filled = 0;

  add(row: number, column: number, value: Value): void {
    if (typeof value === "string" && value.trim() === "") return;
    if (!(row >= 0 && row < SHEET_ROWS && column >= 0 && column < SHEET_COLUMNS)) {
      throw new Error("a cell lies outside its sheet");
    }
    requireSheetCells(++this.filled);
    const cells = this.rows.get(row);
    if (cells) {
      cells.columns.push(column);
      cells.values.push(value);
    } else {
      this.rows.set(row, { columns: [column], values: [value] });
    }
  }

  addUncalculated(row: number, column: number): void {
    this.uncalculated ??= { count: 0, first: cellName(row, column) };
    this.uncalculated.count++;
  }
}
