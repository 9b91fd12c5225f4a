// Each recording's label, target and group.
import { fail, type Notice } from "../../lib/errors.ts";
import type { ColumnRef, Label } from "../../lib/types/data.ts";
import { columnFinder, columnLabels, lineOf } from "../cells.ts";
import { cutName, cutNames, nameParts } from "../roles/names.ts";
import { describeReplicates } from "../roles/review.ts";
import { isPart } from "../roles/roles.ts";
import type { Column, NamePart } from "../types.ts";
import type { Cut } from "./cut.ts";
import { findChange, firstFilled, isSteady } from "./long.ts";

/** A column, and for each recording the row that gives its one value. */
export function locateNote({ table, recordings }: Cut, option: string, choice: ColumnRef): [Column, number[]] {
  const column = table.columns[columnFinder(table)(option, choice)];
  const rows = recordings.map(({ name, rows }) => {
    const change = findChange(column, rows);
    if (change === undefined) return firstFilled(column, rows);
    return fail(
      "invalid-data",
      "note-changes",
      'On line {line}, "{column}" changes within the recording "{recording}".',
      {
        line: lineOf(table, column, change),
        column: column.name,
        recording: name,
      },
    );
  });
  return [column, rows];
}

export function readNote(cut: Cut, option: string, choice: ColumnRef | NamePart): (Label | null)[] {
  if (isPart(choice)) {
    const names = choice.column == null ? cut.recordings.map(({ name }) => name) : readNote(cut, option, choice.column);
    return cutNames(
      names.map((name) => (name === null ? null : String(name))),
      choice,
      option,
    );
  }
  const [column, rows] = locateNote(cut, option, choice);
  const values = columnLabels(column);
  return rows.map((row) => values[row]);
}

/** The column that every table takes as its label or, for files, their names less a number at the end or the start. */
export function guessLabel(cuts: Cut[], areFiles: boolean): string | NamePart | null {
  const column = cuts[0].label?.name;
  if (column && cuts.every(({ table }) => table.columns.some(({ name }) => name === column))) {
    if (!areFiles || cuts.every(({ label }) => label?.reason.reason === "named-label")) return column;
  }
  if (!areFiles) return null;
  const names = cuts.map(({ recordings }) => recordings[0].name);
  const isNumbered = (at: number, part: NamePart) =>
    names.every((name) => /^\d+$/.test(nameParts(name).at(at) ?? "") && cutName(name, part) !== null);
  if (isNumbered(-1, { end: -1 })) return { end: -1 };
  return isNumbered(0, { start: 1 }) ? { start: 1 } : null;
}

/** Warns of an identifier that several recordings share, such as a session. */
export function suspectReplicates(cut: Cut): Notice[] {
  const parts = cut.recordings.map(({ rows }) => rows);
  const shared = cut.table.columns.find((column) => {
    if (column.role !== "identifier" || !isSteady(column, parts)) return false;
    const { size } = new Set(parts.map((rows) => column.values[rows[0]]));
    return size > 1 && size < parts.length;
  });
  return describeReplicates(shared?.name);
}
