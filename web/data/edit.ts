// Corrects cells of a table that has been read.
import { failType, notice } from "../lib/errors.ts";
import type { ColumnRef } from "../lib/types/data.ts";
import { cellText, columnFinder, lineOf, requireTable } from "./cells.ts";
import { forEach, readingOf } from "./doubts.ts";
import { ColumnReader, type Content } from "./layout/column-reader.ts";
import { applyReadings } from "./layout/readings.ts";
import { parseNumber } from "./numbers.ts";
import type { Column, Table } from "./types.ts";

export interface CellEdit {
  /** From 0. */
  row: number;
  column: ColumnRef;
  /** As it would stand in the file. "" is a missing value. */
  text: string;
}

/** A cell as the file would spell it, with the file's decimal mark. */
export function spelledCell({ decisions }: Table, column: Column, row: number): string {
  const text = cellText(column, row) ?? "";
  return column.levels || column.written?.[row] ? text : text.replace(".", decisions.decimal);
}

function readAgain(table: Table, column: Column, texts: Map<number, string>, keepsText = false): Content {
  const reader = new ColumnReader(table.rows, table.decisions.decimal, keepsText);
  for (let row = 0; row < table.rows; row++)
    reader.add(texts.get(row) ?? spelledCell(table, column, row), lineOf(table, column, row));
  return reader.finish() ?? readAgain(table, column, texts, true);
}

function editColumn(table: Table, column: Column, texts: Map<number, string>): Column {
  const { levels, written, decimals, strays, role, reason, ...rest } = column;
  // Levels stay levels, also those that a format declared or that look like a missing value.
  const areCodes = levels?.every((level) => !Number.isNaN(parseNumber(level, table.decisions.decimal)));
  const reading = { keep: levels ?? [], fillDown: false, merge: readingOf(table.decisions.columns, column.name).merge };
  const read = { ...rest, ...readAgain(table, column, texts, areCodes) };
  const edited = { ...applyReadings([read], table.lines, forEach([column.name], reading)).cells[0], role, reason };
  const isMended = role === "category" && levels && !edited.levels;
  return isMended ? { ...edited, role: "feature", reason: notice("numbers", "It holds numbers.") } : edited;
}

/** The table with other text in some cells. Columns keep their roles, but a category left with only numbers is a feature. */
export function editCells(table: Table, edits: CellEdit[]): Table {
  requireTable(table);
  if (!Array.isArray(edits)) failType("invalid-option", "edits", "a list", edits);
  const find = columnFinder(table);
  const byColumn = new Map<number, Map<number, string>>();
  for (const edit of edits) {
    const { row, column, text }: CellEdit = Object(edit);
    if (!Number.isInteger(row) || row < 0 || row >= table.rows)
      failType("invalid-option", "row", `an index below ${table.rows}`, row);
    if (typeof text !== "string") failType("invalid-option", "text", "text", text);
    const j = find("column", column);
    byColumn.set(j, (byColumn.get(j) ?? new Map()).set(row, text));
  }
  const columns = table.columns.map((column, j) => {
    const texts = byColumn.get(j);
    return texts ? editColumn(table, column, texts) : column;
  });
  return { ...table, columns };
}
