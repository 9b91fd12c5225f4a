// Each recording's label, target and group.
import { fail, type Notice } from "../../lib/errors.ts";
import type { ColumnRef, Label } from "../../lib/types/data.ts";
import { columnFinder, columnLabels, lineOf } from "../cells.ts";
import { coarsest, countSubjects, type Grouping, groupByColumn, groupByStem, stemParts } from "../roles/groups.ts";
import { cutName, cutNames, nameParts } from "../roles/names.ts";
import { describeReplicates } from "../roles/review.ts";
import { isPart, numberClasses } from "../roles/roles.ts";
import type { Column, NamePart, RecordingSet } from "../types.ts";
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

/** An identifier, or a stem of the names, that several recordings of one label share. The largest groups win. */
export function guessGroup(
  cuts: Cut[],
  { labels, target, rowNames }: RecordingSet,
): Grouping<string | NamePart> | undefined {
  if (!labels && !target) return undefined;
  const outcome = {
    values: labels ? numberClasses(labels) : Float64Array.from(target ?? []),
    isLabel: Boolean(labels),
  };
  const count = (keys: (Label | null)[]) => (keys.includes(null) ? 0 : countSubjects(keys, outcome));
  const isSteadyIn = ({ table, recordings }: Cut, name: string) =>
    table.columns.some(
      (column) =>
        column.name === name &&
        isSteady(
          column,
          recordings.map(({ rows }) => rows),
        ),
    );
  const byColumn = cuts[0].table.columns
    .filter(({ role, name }) => role === "identifier" && cuts.every((cut) => isSteadyIn(cut, name)))
    .map(({ name }) => groupByColumn(name, count(cuts.flatMap((cut) => readNote(cut, "group", name)))));
  const byStem = stemParts(rowNames).map((part) =>
    groupByStem(part, rowNames[0], count(rowNames.map((name) => cutName(name, part)))),
  );
  return coarsest<string | NamePart>([...byColumn, ...byStem]);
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
