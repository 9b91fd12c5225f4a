// Access to a table's cells and columns.
import { describe, fail, failType } from "../lib/errors.ts";
import { isList } from "../lib/shapes.ts";
import type { ColumnRef, Label } from "../lib/types/data.ts";
import type { Cells, Table } from "./types.ts";

/** A cell as text, or null if it is missing. */
export function cellText({ values, levels, written, decimals }: Cells, row: number): string | null {
  if (decimals?.[row]) return values[row].toFixed(decimals[row]);
  return written?.[row] ?? (Number.isNaN(values[row]) ? null : (levels?.[values[row]] ?? String(values[row])));
}

/** A column as classes or groups: numbers where they spell every cell, else text. Null is missing. */
export function columnLabels(column: Cells): (Label | null)[] {
  const isText =
    column.levels !== undefined || Object.keys(column.written ?? {}).length > 0 || column.decimals !== undefined;
  return Array.from(column.values, (value, row) =>
    isText ? cellText(column, row) : Number.isNaN(value) ? null : value,
  );
}

export const isEmpty = ({ missing, values }: Cells): boolean => missing === values.length;

export function isWhole({ values }: Cells): boolean {
  for (let row = 0; row < values.length; row++) if (values[row] > Math.floor(values[row])) return false;
  return true;
}

export const presentIn = ({ values, missing }: Cells): number => values.length - missing;

/** The count of distinct cells, missing ones aside. It may stop at any count above `most`. */
export function countDistinct(column: Cells, most = Infinity): number {
  const { levels, values, written, decimals } = column;
  if (levels) return levels.length;
  const distinct = new Set<Label>();
  for (let row = 0; row < values.length && distinct.size <= most; row++) {
    const cell = written || decimals ? cellText(column, row) : values[row];
    if (cell !== null && !Number.isNaN(cell)) distinct.add(cell);
  }
  return distinct.size;
}

const MOST_LINES = 10;

/** The first lines of the file that show these cells. */
export const linesOf = (lines: number[], column: Cells, rows: number[]): number[] =>
  column.line
    ? [column.line]
    : rows
        .slice(0, MOST_LINES)
        .map((row) => lines[row])
        .sort((a, b) => a - b);

export const lineOf = (table: Table, column: Cells, row: number): number => column.line ?? table.lines[row];

export function requireTable(table: Table): void {
  if (!Array.isArray(table?.columns)) failType("invalid-data", "table", "the awaited result of readTable", table);
}

/** Gives a function that finds the position of the column that an option names. */
export function columnFinder({ columns }: Table): (option: string, column: ColumnRef) => number {
  let positions: Map<string, number> | undefined;
  return (option, column) => {
    positions ??= new Map(columns.map(({ name }, j) => [name, j]));
    const position = typeof column === "string" ? positions.get(column.normalize()) : column;
    if (typeof position === "number" && columns[position]) return position;
    fail("invalid-option", "unknown-column", '"{option}" names the column "{column}", which the data lacks.', {
      option,
      column: typeof column === "string" ? column : describe(column),
    });
  };
}

export function takeCells<Kind extends Cells>(column: Kind, rows: number[]): Kind {
  const { levels, written, decimals, strays: _, ...rest } = column;
  const values = Float64Array.from(rows, (row) => column.values[row]);
  const gaps = [...rows.keys()].filter((i) => Number.isNaN(values[i]));
  const strays = gaps.filter((i) => written?.[rows[i]] !== undefined);
  const taken = { ...rest, values, missing: gaps.length - strays.length } as Kind;
  if (decimals) taken.decimals = Uint8Array.from(rows, (row) => decimals[row]);
  if (strays.length > 0) taken.strays = strays;
  if (written)
    taken.written = Object.fromEntries(rows.flatMap((row, i) => (row in written ? [[i, written[row]]] : [])));
  if (levels) {
    const used = [...new Set(values)].filter((code) => !Number.isNaN(code)).sort((a, b) => a - b);
    const places = new Map(used.map((code, place) => [code, place]));
    taken.values = values.map((code) => places.get(code) ?? Number.NaN);
    taken.levels = used.map((code) => levels[code]);
  }
  return taken;
}

/** The table with only these rows, counted from 0. Its columns keep their roles. */
export function takeRows(table: Table, rows: ArrayLike<number>): Table {
  requireTable(table);
  const kept = isList(rows) ? Array.from(rows) : undefined;
  if (!kept?.every((row) => Number.isInteger(row) && row >= 0 && row < table.rows)) {
    failType("invalid-option", "rows", `a list of indices below ${table.rows}`, rows);
  }
  const lines = table.decisions.transpose ? [] : kept.map((row) => table.lines[row]);
  return { ...table, rows: kept.length, lines, columns: table.columns.map((column) => takeCells(column, kept)) };
}
