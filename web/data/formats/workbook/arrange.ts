// Lays a sheet's filled cells out as rows of one width.
import { type Notice, notice } from "../../../lib/errors.ts";
import { requireCompact, requireTableSize } from "../../limits.ts";
import type { Row } from "../../row.ts";
import { cellName, SHEET_COLUMNS, type Sheet, type SheetRow, type Value } from "./sheet.ts";

export interface Arranged {
  height: number;
  /** With `wanted`, only the rows that have such a value. */
  rows(spell: (value: number) => string, wanted?: (value: Value) => boolean): Iterable<Row>;
}

type NumberedRow = [row: number, cells: SheetRow];

/** A longer run of empty columns is closed up. */
const WIDEST_GAP = 50;

function countByColumn(rows: NumberedRow[]): number[] {
  const counts = new Array<number>(SHEET_COLUMNS).fill(0);
  for (const [, { columns }] of rows) for (const column of columns) counts[column]++;
  return counts;
}

/** A cell below and beyond the table, alone in its row and its column, belongs to no sample and no feature. */
function dropOutliers(rows: NumberedRow[], warnings: Notice[]): NumberedRow[] {
  const lastColumn = countByColumn(rows).findLastIndex((count) => count > 1);
  const isOutlier = ([, { columns }]: NumberedRow) => columns.length === 1 && columns[0] > lastColumn + 1;
  const end = rows.findLastIndex((row) => !isOutlier(row)) + 1;
  if (lastColumn < 0 || end === rows.length || rows[end][0] === rows[end - 1][0] + 1) return rows;
  const [row, { columns }] = rows[end];
  warnings.push(
    notice("outlying-cells", "Cells that lie apart from the table were left out: {count}, from {cell} on.", {
      count: rows.length - end,
      cell: cellName(row, columns[0]),
    }),
  );
  return rows.slice(0, end);
}

/** By the sheet's column, the position in the table of each that is filled. */
function placeColumns(filled: number[]): Int32Array {
  const places = new Int32Array(SHEET_COLUMNS);
  let [previous, place] = [-1, -1];
  for (const column of filled) {
    place += column - previous - 1 > WIDEST_GAP ? 1 : column - previous;
    places[column] = place;
    previous = column;
  }
  return places;
}

/**
 * A merged cell's value goes to all its cells, in the rows and columns that hold something of their own. One that has
 * its row to itself is a title or a note, and stays single.
 */
function spreadMerges(sheet: Sheet, rows: NumberedRow[], columns: number[]): Map<number, SheetRow> {
  const spread = new Map<number, SheetRow>();
  const indices = new Map(rows.map(([row], i) => [row, i]));
  let room = rows.length * columns.length;
  for (const { top, left, bottom, right } of sheet.merges) {
    const first = indices.get(top) ?? -1;
    const cells = rows[first]?.[1];
    const value = cells?.values[cells.columns.indexOf(left)];
    const isAlone = cells?.columns.length === 1 && !spread.has(top);
    if (value === undefined || (isAlone && right > left)) continue;
    const covered = right > left ? columns.filter((column) => column >= left && column <= right) : [left];
    for (let i = first; i < rows.length && rows[i][0] <= bottom; i++) {
      room -= covered.length;
      if (room < 0) throw new Error("merged cells overlap");
      const added = spread.get(rows[i][0]) ?? { columns: [], values: [] };
      added.columns.push(...covered);
      added.values.push(...covered.map(() => value));
      spread.set(rows[i][0], added);
    }
  }
  return spread;
}

export function arrange(sheet: Sheet, warnings: Notice[]): Arranged {
  const rows = dropOutliers(
    [...sheet.rows].sort(([a], [b]) => a - b),
    warnings,
  );
  const filled = countByColumn(rows).flatMap((count, column) => (count > 0 ? [column] : []));
  const places = placeColumns(filled);
  const width = filled.length > 0 ? places[filled[filled.length - 1]] + 1 : 0;
  requireTableSize(rows.length, width);
  requireCompact(rows.length * width, sheet.filled);
  const spread = spreadMerges(sheet, rows, filled);
  return {
    height: rows.length,
    *rows(spell, wanted) {
      for (const [row, own] of rows) {
        if (wanted && !own.values.some(wanted)) continue;
        const cells = new Array<string>(width).fill("");
        const merged = spread.get(row);
        for (const { columns, values } of merged ? [merged, own] : [own]) {
          for (let k = 0; k < values.length; k++) {
            const value = values[k];
            cells[places[columns[k]]] = typeof value === "number" ? spell(value) : value;
          }
        }
        yield { cells, line: row + 1 };
      }
    },
  };
}
