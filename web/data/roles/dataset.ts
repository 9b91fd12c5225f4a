import { EigenpickError, fail } from "../../lib/errors.ts";
import { sortLabels } from "../../lib/labels.ts";
import type { Feature, Label, Matrix } from "../../lib/types/data.ts";
import { lineOf } from "../cells.ts";
import { asNotice } from "../doubts.ts";
import { isMissingNumber, parseNumber } from "../numbers.ts";
import type { Column, DatasetOptions, Table, TableDataset } from "../types.ts";
import { describeStrays, settleRoles } from "./review.ts";
import { columnTexts, findSchema, isFeature, namingColumn, valuesFor } from "./roles.ts";

/** A column as numbers, whatever it was taken for. */
export function quantitiesOf(table: Table, column: Column, policy: DatasetOptions["strays"]): Float64Array {
  let { values, strays } = column;
  const { levels } = column;
  if (levels) {
    const numbers = levels.map((level) => parseNumber(level, table.decisions.decimal));
    const isStray = levels.map((level, code) => Number.isNaN(numbers[code]) && !isMissingNumber(level));
    strays = [...values.keys()].filter((row) => isStray[column.values[row]]);
    values = values.map((code) => numbers[code] ?? Number.NaN);
  }
  if (strays?.length && policy !== "missing") {
    throw new EigenpickError("invalid-data", describeStrays(table, column, strays));
  }
  return values;
}

/** A column as a category. Numbers take the spelling that they have among the `known` levels, such as 1.0 for 1. */
function categoriesOf(table: Table, column: Column, known: string[] = []): { values: Float64Array; levels: string[] } {
  if (column.levels?.length) return { values: column.values, levels: [...column.levels] };
  const spellings = new Map(known.map((level) => [parseNumber(level, table.decisions.decimal), level]));
  spellings.delete(Number.NaN);
  const exact = new Set(known);
  const texts = columnTexts(column).map((text, row) =>
    text === null || exact.has(text) ? text : (spellings.get(column.values[row]) ?? text),
  );
  const levels = sortLabels(new Set(texts.filter((text) => text !== null)));
  const places = new Map<string | null, number>(levels.map((level, place) => [level, place]));
  return {
    values: Float64Array.from(texts, (text) => places.get(text) ?? Number.NaN),
    levels: levels.length ? levels : known,
  };
}

/** Columns are copied this many at a time, which fills whole cache lines of each row. */
const BAND = 16;

/** These rows of the columns, or all, as a matrix. */
export function toMatrix(columns: Float64Array[], chosen?: number[]): Matrix {
  const width = columns.length;
  const rows = (chosen ?? columns[0]).length;
  const data = new Float64Array(rows * width);
  for (let first = 0; first < width; first += BAND) {
    const end = Math.min(first + BAND, width);
    for (let i = 0; i < rows; i++) {
      const row = chosen ? chosen[i] : i;
      for (let j = first; j < end; j++) data[i * width + j] = columns[j][row];
    }
  }
  return { data, rows, columns: width };
}

function requireGroups(table: Table, groups: (Label | null)[]): Label[] {
  const row = groups.indexOf(null);
  if (row < 0) return groups as Label[];
  fail(
    "invalid-data",
    "line-without-group",
    "The sample in row {row} (line {line}) has no group. Give every sample one.",
    {
      row,
      line: lineOf(table, table.columns[0], row),
    },
  );
}

/** A LIBSVM file lacks the features beyond its highest index, which are 0 in all its rows. A model may want them. */
function withZeroFeatures(table: Table, schema: unknown): Table {
  if (table?.decisions?.format !== "libsvm" || !Array.isArray(schema)) return table;
  const present = new Set(table.columns.map(({ name }) => name));
  const lacking = schema.filter((feature) => /^x\d+$/.test(feature?.name) && !present.has(feature.name));
  const zeros = { ...table.columns[table.columns.length - 1], values: new Float64Array(table.rows), missing: 0 };
  return { ...table, columns: table.columns.concat(lacking.map(({ name }) => ({ ...zeros, name }))) };
}

/** The features, labels and names of a table, ready for the engine. A text column is one feature with levels. */
export function toDataset(read: Table, options: DatasetOptions = {}): TableDataset {
  const table = withZeroFeatures(read, options?.schema);
  const { roles, group, grouping, doubts } = settleRoles(table, options);
  const wanted = options.schema && findSchema(table, options.schema);
  const positions = wanted?.map(({ position }) => position) ?? [...roles.keys()].filter((j) => isFeature(roles[j]));
  if (positions.length === 0) {
    fail(
      "invalid-data",
      "no-features",
      "No column is left as a feature. Check the delimiter, and the roles of the columns.",
    );
  }
  const schema: Feature[] = [];
  const columns = positions.map((j, i) => {
    const column = table.columns[j];
    const { levels: known, group } = wanted?.[i].feature ?? {};
    const feature: Feature = { name: column.name, ...(group && { group }) };
    schema.push(feature);
    if (roles[j] === "feature") return quantitiesOf(table, column, options.strays);
    const { values, levels } = categoriesOf(table, column, known);
    if (levels.length > 0) feature.levels = levels;
    return values;
  });

  const labels = valuesFor("label", table, roles, options.label);
  const groups = valuesFor("group", table, roles, group);
  const target = table.columns[roles.indexOf("target")];
  const names = namingColumn(table, roles);
  return {
    x: toMatrix(columns),
    schema,
    ...(labels && { labels }),
    ...(target && { target: quantitiesOf(table, target, options.strays).slice() }),
    ...(groups && { groups: requireGroups(table, groups) }),
    ...(names && { rowNames: columnTexts(names).map((name) => name ?? "") }),
    warnings: doubts.map(asNotice),
    ...(grouping && { grouping }),
  };
}
