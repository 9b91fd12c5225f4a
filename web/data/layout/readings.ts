// Decides how a column's cells are read where the file leaves it open: "NA" as a value, and blanks that mean "as above".
import { failType, notice } from "../../lib/errors.ts";
import { sortLabels } from "../../lib/labels.ts";
import { cellText, linesOf, presentIn, takeCells } from "../cells.ts";
import { forEach, listNames, mergeReadings, namesOf, readingOf } from "../doubts.ts";
import { checkOptions, flag, list } from "../options.ts";
import { mergeSimilar } from "../roles/similar-levels.ts";
import type { Cells, ColumnReading, Doubt, ReadOptions } from "../types.ts";
import * as words from "../vocabulary.ts";
import type { Marks } from "./column-reader.ts";

export type MarkedCells = Cells & { marks?: Marks };

/** Classes that are written once stand at the left, like headings. */
const HEADING_COLUMNS = 3;

/** These rows of the column, with the marks that stand in them. */
export function takeMarked(column: MarkedCells, rows: number[]): MarkedCells {
  const taken = takeCells(column, rows);
  if (!column.marks) return taken;
  const places = new Map(rows.map((row, place) => [row, place]));
  const marks = [...column.marks].map(([mark, own]) => [mark, own.flatMap((row) => places.get(row) ?? [])] as const);
  return { ...taken, marks: new Map(marks.filter(([, own]) => own.length > 0)) };
}

function keepMarks(column: MarkedCells, keep: string[]): Cells {
  const { marks, levels: old = [] } = column;
  const kept = [...new Set(keep)].filter((mark) => marks?.has(mark));
  if (kept.length === 0) return column;
  const levels = sortLabels([...old, ...kept]);
  const places = new Map(levels.map((level, place) => [level, place]));
  const values = column.values.map((code) => places.get(old[code]) ?? Number.NaN);
  for (const mark of kept) for (const row of marks?.get(mark) ?? []) values[row] = places.get(mark) as number;
  return { ...column, levels, values, missing: values.filter(Number.isNaN).length };
}

function fillDown(column: Cells): Cells {
  let filled = 0;
  const rows = Array.from(column.values, (_, row) => {
    if (cellText(column, row) !== null) filled = row;
    return filled;
  });
  return takeCells(column, rows);
}

/** Whether "NA" stands among codes such as EU and USA. */
function mayHoldNa({ marks, levels }: MarkedCells): boolean {
  if (!marks?.has("NA") || !levels) return false;
  return 2 * levels.filter((level) => /^(?!YES$|NO$)[A-Z]{2,3}$/.test(level)).length >= Math.max(2, levels.length + 1);
}

const namesClasses = ({ name }: Cells): boolean =>
  words.namesLabel(name) || words.mayNameLabel(name) || words.namesGroup(name);

/** Whether the first cell is filled, each filled one differs from the last, and most have blanks below them. */
function mayBeWrittenOnce(column: MarkedCells): boolean {
  const { values, levels, missing, marks } = column;
  const present = presentIn(column);
  if (present < 2 || missing < present || Number.isNaN(values[0]) || marks?.size) return false;
  if (!levels && !namesClasses(column) && !words.namesIdentifier(column.name)) return false;
  const rows = [...values.keys()].filter((row) => !Number.isNaN(values[row]));
  const headed = rows.filter((row) => Number.isNaN(values[row + 1])).length;
  return headed >= 0.75 * present && rows.every((row, i) => i === 0 || values[row] !== values[rows[i - 1]]);
}

type Readings = NonNullable<ReadOptions["columns"]>;

/** The columns that a question is open for, in two lists by the answer that is taken. */
function byAnswer(open: MarkedCells[], isTaken: (column: MarkedCells) => boolean): [MarkedCells[], boolean][] {
  return [true, false]
    .map((taken): [MarkedCells[], boolean] => [open.filter((column) => isTaken(column) === taken), taken])
    .filter(([alike]) => alike.length > 0);
}

function doubtReadings(cells: MarkedCells[], lines: number[], given: Readings): Doubt[] {
  const isOpen = ({ name }: Cells, field: keyof ColumnReading) => readingOf(given, name)[field] === undefined;
  const read = (alike: Cells[], reading: ColumnReading) => ({
    columns: mergeReadings(given, forEach(namesOf(alike), reading)),
  });
  const withNa = byAnswer(
    cells.filter((column) => mayHoldNa(column) && isOpen(column, "keep")),
    ({ levels = [] }) => levels.every((level) => level.length === 2),
  ).map(([alike, taken]) => ({
    ...notice("na-or-value", 'Is "NA" in "{column}" a value like the others, or a missing one?', {
      column: listNames(namesOf(alike)),
    }),
    columns: namesOf(alike),
    lines: linesOf(lines, alike[0], alike[0].marks?.get("NA") ?? []),
    choices: [
      { ...notice("na-is-value", "A value"), taken, read: read(alike, { keep: ["NA"] }) },
      { ...notice("na-is-missing", "Missing"), taken: !taken, read: read(alike, { keep: [] }) },
    ],
  }));
  const withBlanks = byAnswer(
    cells.filter((column) => mayBeWrittenOnce(column) && isOpen(column, "fillDown")),
    (column) => namesClasses(column) || cells.slice(0, HEADING_COLUMNS).includes(column),
  ).map(([alike, taken]) => ({
    ...notice("written-once", '"{column}" is filled only where it changes. Do its blanks repeat the cell above?', {
      column: listNames(namesOf(alike)),
    }),
    columns: namesOf(alike),
    lines: linesOf(lines, alike[0], [...lines.slice(0, 8).keys()]),
    choices: [
      { ...notice("fill-down", "Yes, fill them"), taken, read: read(alike, { fillDown: true }) },
      { ...notice("blanks-missing", "No, they are missing"), taken: !taken, read: read(alike, { fillDown: false }) },
    ],
  }));
  return [...withNa, ...withBlanks];
}

/** The columns as the options, and else the doubts' taken choices, read them. */
export function applyReadings(
  cells: MarkedCells[],
  lines: number[],
  given: Readings = {},
): { cells: Cells[]; doubts: Doubt[]; readings: Readings } {
  for (const [name, reading] of Object.entries(given)) {
    checkOptions(reading, { keep: list, fillDown: flag, merge: flag }, `columns.${name}`);
    if (reading.keep?.some((mark) => typeof mark !== "string")) {
      failType("invalid-option", "keep", "a list of texts", reading.keep);
    }
  }
  const doubts = doubtReadings(cells, lines, given);
  const readings = doubts
    .flatMap(({ choices }) => choices.filter(({ taken }) => taken))
    .reduce((merged, { read }) => mergeReadings(merged, read?.columns), given);
  const applied = cells.map((marked) => {
    const { keep, fillDown: fills, merge } = readingOf(readings, marked.name);
    let column: MarkedCells = keep ? keepMarks(marked, keep) : marked;
    if (fills) column = fillDown(column);
    if (merge) column = mergeSimilar(column);
    if (!column.marks) return column;
    const { marks: _, ...plain } = column;
    return plain;
  });
  return { cells: applied, doubts, readings };
}
