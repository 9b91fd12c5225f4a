import { cellText } from "../../data/cells.ts";
import type { Doubt, Role, Table } from "../../data/types.ts";
import { fail } from "../../lib/errors.ts";
import type { Dataset, Feature, Label, Matrix, Notice, Recipe } from "../../lib/index.ts";
import { encodeLabels } from "../../lib/labels.ts";
import type { Filter, Rule } from "../analysis/analysis.ts";

export type Data = Dataset<Matrix> & { schema: Feature[] };

/** The rows that are analysed. */
export interface Samples {
  /** Without row names, which the engine has no use for. */
  data: Data;
  /** Each one's row in the file. */
  rows: number[];
  /** From the file, or else the row's number there. */
  rowNames: string[];
  /** Every class in the file, with how many of its rows are kept. */
  classes: { label: Label; size: number }[];
  /** The classes of `data`, where some of those are merged. */
  mergedClasses?: string[];
  /** The rows of the file whose class is left out. */
  ofClassesLeftOut: number[];
  /** How many of the samples have no class, or no target. */
  unlabelled: number;
  groupCount: number;
  missing: number;
  warnings: Notice[];
  /** Why there are groups, if the user did not ask for them. */
  grouping?: Notice;
  /** For a table: each column's role, and the questions that these roles leave open. */
  roles?: Role[];
  doubts?: Doubt[];
  /** For recordings. */
  recipe?: Recipe;
}

function toTest(
  { column, min = -Infinity, max = Infinity, without = [] }: Rule,
  table: Table,
): (row: number) => boolean {
  const cells = table.columns.find(({ name }) => name === column);
  if (!cells)
    fail("invalid-option", "filter-column-gone", 'A filter uses "{column}", which the table lacks.', { column });
  const { values } = cells;
  const dropped = new Set<string | null>(without);
  return dropped.size > 0
    ? (row) => !dropped.has(cellText(cells, row))
    : (row) => !(values[row] < min || values[row] > max);
}

/** The rows that pass a filter. An empty cell passes every rule. */
export function keptRows(count: number, filter: Filter<number>, labels: Dataset["labels"], table?: Table): number[] {
  const [rows, classes] = [new Set(filter.rows), new Set(filter.classes)];
  const tests = table ? filter.rules.map((rule) => toTest(rule, table)) : [];
  const kept = Array.from({ length: count }, (_, row) => row).filter(
    (row) => !rows.has(row) && !classes.has(String(labels?.[row])) && tests.every((passes) => passes(row)),
  );
  if (kept.length === 0) fail("invalid-data", "filter-keeps-nothing", "The filters leave no samples. Loosen them.");
  return kept;
}

export function describeSamples(
  { rowNames, ...data }: Data,
  rows: number[],
  allLabels: Dataset["labels"],
  filter: Filter,
): Samples {
  const { classes, codes } = encodeLabels(allLabels ?? []);
  const sizes = classes.map(() => 0);
  for (const row of rows) if (codes[row] >= 0) sizes[codes[row]]++;
  const isLeftOut = classes.map((label) => filter.classes.includes(String(label)));
  const outcomes: ArrayLike<unknown> = data.labels ?? data.target ?? [];
  let missing = 0;
  for (let i = 0; i < data.x.data.length; i++) if (Number.isNaN(data.x.data[i])) missing++;
  return {
    data,
    rows,
    rowNames: rowNames ?? rows.map((row) => String(row + 1)),
    classes: classes.map((label, place) => ({ label, size: sizes[place] })),
    ofClassesLeftOut: isLeftOut.includes(true) ? [...codes.keys()].filter((row) => isLeftOut[codes[row]]) : [],
    unlabelled: Array.from(outcomes).filter((outcome) => outcome === null || Number.isNaN(outcome)).length,
    groupCount: new Set(Array.from(data.groups ?? [])).size,
    missing,
    warnings: [],
  };
}
