// Levels that differ only in case, width, spacing, a final stop or a final 0: slips, or distinct classes.
import { notice } from "../../lib/errors.ts";
import { sortLabels } from "../../lib/labels.ts";
import { cellText, columnLabels, linesOf } from "../cells.ts";
import { forEach, mergeReadings, namesOf, readingOf } from "../doubts.ts";
import { shorten } from "../row.ts";
import type { Cells, Doubt, Table } from "../types.ts";

const plainForm = (level: string): string =>
  level
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\s|[.。]$|(?<=^-?\d+\.\d+?)0+$/g, "");

function findPair(column: Cells): string[] | undefined {
  const { levels = column.decimals ? new Set(columnLabels(column).map(String)) : [] } = column;
  const seen = new Map<string, string>();
  for (const level of levels) {
    const first = seen.get(plainForm(level));
    if (first !== undefined) return [first, level];
    seen.set(plainForm(level), level);
  }
  return undefined;
}

/** Gives similar levels the spelling that most of their cells have. */
export function mergeSimilar(column: Cells): Cells {
  const { levels: spellings, decimals: _, ...rest } = column;
  if (!spellings) return rest;
  const counts = spellings.map(() => 0);
  for (const code of column.values) if (code >= 0) counts[code]++;
  const byRarity = [...spellings.keys()].sort((a, b) => counts[a] - counts[b]);
  const usual = new Map(byRarity.map((code) => [plainForm(spellings[code]), spellings[code]]));
  const levels = sortLabels(usual.values());
  const places = new Map(levels.map((level, place) => [plainForm(level), place]));
  const placeOf = spellings.map((level) => places.get(plainForm(level)));
  return { ...rest, levels, values: column.values.map((code) => placeOf[code] ?? Number.NaN) };
}

/** One doubt for all of these columns that have similar levels. */
export function doubtSimilar(table: Table, among: Cells[]): Doubt[] {
  const { columns: readings, format } = table.decisions;
  // ARFF lists each attribute's values, so none is a slip.
  if (format === "arff") return [];
  const open = among.filter((column) => readingOf(readings, column.name).merge === undefined && findPair(column));
  if (open.length === 0) return [];
  const [column] = open;
  const pair = findPair(column) as string[];
  const rows = pair.map((level) => column.values.findIndex((_, row) => cellText(column, row) === level));
  const columns = namesOf(open);
  const read = (merge: boolean) => ({ columns: mergeReadings(readings, forEach(columns, { merge })) });
  const question = notice("similar-levels", '"{column}" has both "{first}" and "{second}". Are they one value?', {
    column: column.name,
    first: shorten(pair[0]),
    second: shorten(pair[1]),
  });
  const choices = [
    { ...notice("keep-apart", "Keep them apart"), taken: true, read: read(false) },
    { ...notice("merge-levels", "Merge them"), taken: false, read: read(true) },
  ];
  return [{ ...question, columns, lines: linesOf(table.lines, column, rows), choices }];
}
