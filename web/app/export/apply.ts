// Applies a model to new samples, and finds the rows whose results cannot be taken at face value.
import { takeColumns } from "../../charts/matrices.ts";
import type { Pipeline, Prediction } from "../../lib/index.ts";
import { engine } from "../../ui/engine.ts";
import { identity, type Job, job } from "../../ui/job.ts";
import { withFileRows } from "../compute/rows.ts";
import type { Data, Samples } from "../files/samples.ts";
import { farRows } from "./far-rows.ts";

export interface Flags {
  /** It has no value that the model uses, and so gets no result. */
  isEmpty?: boolean;
  /** More than half of those values are missing. */
  isSparse?: boolean;
  isFar?: boolean;
  /** As "colour = mauve". */
  unknown: string[];
  /** The names of the columns that were filled in. */
  filled: string[];
}

export interface Applied {
  output: Data;
  prediction?: Prediction;
  /** By row, for those that have any. */
  flags: Map<number, Flags>;
  /** The rows with their true labels or target, as `validate` takes them. */
  test?: Data;
}

/** The samples as far as a model uses them: these columns, and for recordings the sensors that they come from. */
export function neededOf({ recipe }: Samples, model: Pipeline) {
  const schema = model.needed.map((j) => model.schema[j]);
  const sensors = new Set(schema.map(({ group }) => group));
  return { schema, recipe: recipe && { ...recipe, sensors: recipe.sensors.filter((name) => sensors.has(name)) } };
}

/** Only `predict` lists unknown and missing cells, so without labels it gets a classifier of one class. */
async function standInFor({ data }: Samples, { needed }: Pipeline): Promise<Pipeline> {
  const kept = { x: takeColumns(data.x, needed), schema: needed.map((j) => data.schema[j]) };
  const options = { steps: ["impute", "one-hot"], classifier: "nearest-mean" } as const;
  return (await engine()).fit({ ...kept, labels: new Array(data.x.rows).fill(0) }, options);
}

async function flagsOf(training: Samples, model: Pipeline, data: Data, prediction?: Prediction) {
  const ep = await engine();
  const judge = prediction ? model : await standInFor(training, model);
  const { filledCells, unknownLevels } = prediction ?? (await ep.predict(judge, data));
  const flags = new Map<number, Flags>();
  const of = (row: number): Flags => flags.get(row) ?? (flags.set(row, { unknown: [], filled: [] }).get(row) as Flags);
  for (const { row, column } of filledCells) of(row).filled.push(judge.schema[column].name);
  const places = new Map(data.schema.map(({ name }, j) => [name, j]));
  for (const { row, column } of unknownLevels) {
    const { name } = judge.schema[column];
    const j = places.get(name) as number;
    of(row).unknown.push(`${name} = ${data.schema[j].levels?.[data.x.data[row * data.x.columns + j]]}`);
  }
  for (const one of flags.values()) {
    one.isEmpty = one.filled.length === model.needed.length;
    one.isSparse = !one.isEmpty && 2 * one.filled.length > model.needed.length;
  }
  for (const row of await farRows(ep, training.data, data, neededOf(training, model).schema)) of(row).isFar = true;
  return flags;
}

/**
 * `validate` fits the steps again, so it asks for every training column. Those that the model does not use take the
 * first training row's values, which change no prediction. An empty row is not scored.
 */
function testSet(training: Data, { x, schema, labels, target }: Data, isEmpty: (row: number) => boolean) {
  const places = new Map(schema.map(({ name }, j) => [name, j]));
  const sources = training.schema.map(({ name }) => places.get(name) ?? -1);
  const columns = sources.length;
  const data = new Float64Array(x.rows * columns);
  for (let row = 0, at = 0; row < x.rows; row++)
    for (let j = 0; j < columns; j++)
      data[at++] = sources[j] < 0 ? training.x.data[j] : x.data[row * x.columns + sources[j]];
  const test: Data = {
    x: { data, rows: x.rows, columns },
    schema: sources.map((source, j) => schema[source] ?? training.schema[j]),
    labels: labels && Array.from(labels, (label, row) => (isEmpty(row) ? null : label)),
    target: target && Array.from(target, (value, row) => (isEmpty(row) ? Number.NaN : value)),
  };
  const truths: unknown[] = Array.from(test.labels ?? test.target ?? []);
  return truths.some((truth) => truth !== null && !Number.isNaN(truth)) ? test : undefined;
}

export const applyJob = (training: Samples, model: Pipeline, fresh: Samples): Job<Applied> =>
  job(fresh, ["apply", identity(model)], async () => {
    const ep = await engine();
    const output = (await withFileRows(fresh, ep.transform(model, fresh.data))) as Data;
    const prediction = model.predictor && (await withFileRows(fresh, ep.predict(model, fresh.data)));
    const flags = await flagsOf(training, model, fresh.data, prediction);
    const isEmpty = (row: number): boolean => flags.get(row)?.isEmpty === true;
    const { data, columns } = output.x;
    for (const row of flags.keys()) if (isEmpty(row)) data.fill(Number.NaN, row * columns, (row + 1) * columns);
    const hasTruth = fresh.data.labels ?? fresh.data.target;
    return { output, prediction, flags, test: hasTruth && testSet(training.data, fresh.data, isEmpty) };
  });
